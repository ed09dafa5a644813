import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { describe, expect, inject, it } from 'vitest';
import { entriesOf, FOLDERS, projectWith, ROOT, run, runReadme } from './support/project';
import { USES } from './support/uses';

const outside = inject('outside');

// What each is installed beside: its peers, and the backend that its example runs on.
const COMPANIONS = {
  core: ['cpu'],
  cpu: ['core'],
  webgpu: ['core', 'dawn'],
  cuda: ['core'],
  conformance: ['core', 'cpu'],
  bullmq: ['core', 'cpu'],
  classics: ['core', 'cpu'],
  bench: ['core', 'cpu', 'webgpu', 'cuda', 'classics'],
};

describe.each(Object.keys(FOLDERS))('@upsweep/%s', (name) => {
  const tarball = join(outside, `upsweep-${name}.tgz`);

  it('installs with scripts off, does its job, and can be required', async () => {
    const project = await projectWith(name, ...COMPANIONS[name]);
    await USES[name](project);
    expect(existsSync(join(project, 'node_modules/@upsweep', name, 'LICENSE'))).toBe(true);
    for (const entry of entriesOf(name)) {
      const exported = await run(project, 'node', '-p', `Object.keys(require('${entry}')).length`);
      expect(Number.parseInt(exported), entry).toBeGreaterThan(0);
    }
  });

  it('passes publint and are-the-types-wrong', async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
      level: 'warning',
    });
    expect(messages).toEqual([]);
    await run(join(ROOT, 'tooling/integration'), 'pnpm', 'exec', 'attw', tarball, '--profile', 'esm-only');
  });
});

it('pulls in nothing else, and nothing native, with core and cpu', async () => {
  const modules = join(await projectWith('core', 'cpu'), 'node_modules');
  const files = readdirSync(modules, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  expect(files.filter((file) => file.endsWith('/package.json')).sort()).toEqual([
    '@upsweep/core/package.json',
    '@upsweep/cpu/package.json',
  ]);
  expect(files.filter((file) => /\.(node|so|dll|dylib)$/.test(file))).toEqual([]);
});

it('leaves Dawn out of a project for browsers, and says how to get it in Node', async () => {
  const project = await projectWith('core', 'webgpu');
  expect(existsSync(join(project, 'node_modules/webgpu'))).toBe(false);
  await expect(runReadme(project, FOLDERS.webgpu)).rejects.toThrow('npm install webgpu');
});
