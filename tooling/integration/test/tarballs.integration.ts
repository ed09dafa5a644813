import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { describe, expect, inject, it } from 'vitest';
import { FOLDERS, projectWith, ROOT, run } from './support/project';
import { USES } from './support/uses';

const outside = inject('outside');

// What each is installed beside: its peers, and the backend that its example runs on.
const COMPANIONS = {
  core: ['cpu'],
  cpu: ['core'],
  webgpu: ['core'],
  cuda: ['core'],
  conformance: ['core', 'cpu'],
  classics: ['core', 'cpu'],
  bench: ['core', 'cpu', 'webgpu', 'cuda', 'classics'],
};

describe.each(Object.keys(FOLDERS))('@upsweep/%s', (name) => {
  const tarball = join(outside, `${name}.tgz`);

  it('installs with scripts off, does its job, and can be required', async () => {
    const project = await projectWith(outside, name, ...COMPANIONS[name]);
    await USES[name](project);
    expect(existsSync(join(project, 'node_modules/@upsweep', name, 'LICENSE'))).toBe(true);
    const exported = await run(project, 'node', '-p', `Object.keys(require('@upsweep/${name}')).length`);
    expect(Number.parseInt(exported)).toBeGreaterThan(0);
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
  const modules = join(await projectWith(outside, 'core', 'cpu'), 'node_modules');
  const files = readdirSync(modules, { recursive: true }).map((file) => file.replaceAll('\\', '/'));
  expect(files.filter((file) => file.endsWith('/package.json')).sort()).toEqual([
    '@upsweep/core/package.json',
    '@upsweep/cpu/package.json',
  ]);
  expect(files.filter((file) => /\.(node|so|dll|dylib)$/.test(file))).toEqual([]);
});

it('gives a consumer the same types as the sources do', async () => {
  const project = await projectWith(outside, 'core', 'cpu', 'webgpu', 'cuda');
  await run(project, 'npm', 'install', '--prefer-offline', 'expect-type@1');
  const typeTests = readFileSync(join(ROOT, 'packages/core/test/types.test-d.ts'), 'utf8').replace(
    "'vitest'",
    "'expect-type'",
  );
  const entries = ['core/backend', 'cpu', 'webgpu', 'webgpu/blocks', 'cuda', 'cuda/blocks'].map(
    (entry, at) => `export * as entry${at} from '@upsweep/${entry}';`,
  );
  writeFileSync(join(project, 'types.ts'), [typeTests, ...entries].join('\n'));
  const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
  expect(
    await run(project, 'node', tsc, '--noEmit', '--strict', '--target', 'es2022', '--module', 'nodenext', 'types.ts'),
  ).toBe('');
});
