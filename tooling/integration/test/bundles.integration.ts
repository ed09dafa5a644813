// What a page downloads before its first result, as a real browser asks for it.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { ISOLATION, visit } from './support/browsers';
import { projectWith } from './support/project';
import { bundle } from './support/vite';

/** The aim is 50 kB, and is missed: see the manual's limits. These keep a first call from growing further. */
const FIRST_CALL_BYTES = { cpu: 69_000, webgpu: 73_000 };

const FIRST_CALLS = {
  reduce: 'const total = await ctx.reduce(Float32Array.of(3, 1, 7), ops.sum());',
  'prepared scan': `
    const [x, out] = [await ctx.upload(Uint32Array.of(3, 1, 7)), await ctx.alloc('u32', 3)];
    (await ctx.prepare('scan', x, ops.sum(), { out })).run();
    const total = (await out.read())[2];`,
};

const APPS = ['cpu', 'webgpu'].flatMap((backend) => Object.keys(FIRST_CALLS).map((call) => [call, backend]));

it.each(APPS)('a first %s on %s loads within the cap, and nothing of Node or Dawn', async (call, backend) => {
  const project = await projectWith('core', backend);
  const script = `
    import { createContext, ops } from '@upsweep/core';
    import { ${backend} } from '@upsweep/${backend}';
    createContext({ backend: ${backend}() })
      .then(async (ctx) => { ${FIRST_CALLS[call]} return total; })
      .catch(String)
      .then((total) => fetch('/report', { method: 'POST', body: JSON.stringify(total) }));`;
  writeFileSync(join(project, 'index.html'), `<script type="module">${script}</script>`);
  const { chunks, warnings } = await bundle(project);
  expect(warnings).toEqual([]);
  const modules = chunks.flatMap(({ moduleIds }) => moduleIds);
  expect(modules.filter((id) => /node:|browser-external|optional-peer|node_modules\/webgpu\//.test(id))).toEqual([]);

  const { report, requested } = await visit('Chromium', project, { headers: ISOLATION });
  expect(report).toBe(11);
  const gzipped = (some) => some.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
  const loaded = gzipped(chunks.filter(({ fileName }) => requested.includes(`/${fileName}`)));
  console.log(`A first ${call} on ${backend} loads ${loaded} of ${gzipped(chunks)} bytes, gzipped.`);
  expect(loaded).toBeGreaterThan(0);
  expect(loaded).toBeLessThan(FIRST_CALL_BYTES[backend]);
});
