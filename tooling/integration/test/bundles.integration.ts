import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, inject, it } from 'vitest';
import { projectWith } from './support/project';
import { bundle } from './support/vite';

const TARGET_BYTES = 60_000;

it.each(['cpu', 'webgpu'])(
  'bundles an app of core and %s within its size, with nothing of Node or Dawn',
  async (name) => {
    const project = await projectWith(inject('outside'), 'core', name);
    const script = `
    import { createContext, ops } from '@upsweep/core';
    import { ${name} } from '@upsweep/${name}';
    console.log(createContext({ backend: ${name}() }), ops.sum(), ops.max(), ops.mean());`;
    writeFileSync(join(project, 'index.html'), `<script type="module">${script}</script>`);
    const { chunks, warnings } = await bundle(project);
    expect(warnings).toEqual([]);
    expect(
      chunks
        .flatMap(({ moduleIds }) => moduleIds)
        .filter((id) => /node:|browser-external|node_modules\/webgpu\//.test(id)),
    ).toEqual([]);
    const bytes = chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
    console.log(`core and ${name}: ${bytes} bytes gzipped`);
    expect(bytes).toBeLessThan(TARGET_BYTES);
  },
);
