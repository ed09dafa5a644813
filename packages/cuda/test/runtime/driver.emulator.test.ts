// The driver layer on the emulator: all that the card runs too, and the faults that only the emulator can inject.
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ops } from '@upsweep/core';
import { cuda } from '@upsweep/cuda';
import { emulatorEnv } from '@upsweep/cuda-emulator';
import { describe, expect, it } from 'vitest';
import { describeDiskCache, describeKernels } from './kernel-suite';
import { describePool, describeTransfers } from './memory-suite';
import { describeOpening, describeProcesses } from './process-suite';
import {
  doubled,
  IMPORTS,
  openContext,
  PACKAGE,
  patternBytes,
  runNode,
  runScript,
  sameBytes,
  scratchFolder,
  useEnv,
} from './support';

Object.assign(process.env, emulatorEnv(), { UPSWEEP_EMULATOR_MEMORY_MIB: '256' });

describeTransfers();
describeKernels();
describeDiskCache();
describeOpening();
describePool();
describeProcesses();

describe('a driver call that fails', () => {
  const items = Float32Array.of(1, 2, 3);

  it.each([
    ['cuLaunchKernelEx:701', 'internal'],
    ['cuLaunchKernelEx:2', 'out-of-memory'],
    ['cuMemcpyHtoDAsync_v2:1', 'internal'],
    ['cuMemcpyDtoHAsync_v2:1', 'internal'],
    ['cuEventRecord:1', 'internal'],
    ['cuModuleLoadData:200', 'internal'],
  ])('with %s rejects as %s, and the context works on', async (fault, code) => {
    useEnv({ UPSWEEP_CUDA_CACHE: '0' });
    const ctx = await openContext();
    useEnv({ UPSWEEP_EMULATOR_FAULT: fault });
    await expect(ctx.reduce(items, ops.sum())).rejects.toMatchObject({ code });
    expect(await ctx.reduce(items, ops.sum())).toBe(6);
  });

  it.each(['cuLaunchKernelEx:719', 'cuMemAlloc_v2:700', 'cuEventQuery:999'])(
    'with %s loses the device',
    async (fault) => {
      useEnv({ UPSWEEP_CUDA_POOL: '0' });
      const ctx = await openContext();
      useEnv({ UPSWEEP_EMULATOR_FAULT: fault });
      const calls = await Promise.allSettled([ctx.reduce(items, ops.sum()), ctx.upload(items), ctx.sync()]);
      expect(calls).toMatchObject(Array(3).fill({ reason: { code: 'device-lost' } }));
    },
  );

  it('to zero an array never lets it be read', async () => {
    const ctx = await openContext();
    useEnv({ UPSWEEP_EMULATOR_FAULT: 'cuMemsetD8Async:1' });
    await expect(ctx.alloc('u32', 4).then((array) => array.read())).rejects.toMatchObject({ code: 'internal' });
  });

  it('to load a cached program has it compiled again', async () => {
    await doubled(await openContext());
    const ctx = await openContext();
    useEnv({ UPSWEEP_EMULATOR_FAULT: 'cuModuleLoadData:200' });
    expect(await doubled(ctx)).toEqual([2, 4, 6]);
  });

  it('to pin the large ring leaves the small one to do its work', async () => {
    const ctx = await openContext();
    useEnv({ UPSWEEP_EMULATOR_FAULT: 'cuMemHostAlloc:2' });
    const data = patternBytes(5_000_000, 1);
    expect(sameBytes(await (await ctx.upload(data)).read(), data)).toBe(true);
  });

  it.each([
    [{ UPSWEEP_EMULATOR_FAULT: 'cuInit:100' }, /CUDA_VISIBLE_DEVICES/],
    [{ UPSWEEP_EMULATOR_FAULT: 'cuDevicePrimaryCtxRetain:2' }, /Free some of its memory/],
    [{ UPSWEEP_EMULATOR_DRIVER: '11080' }, /only CUDA 11\.8/],
    [{ UPSWEEP_EMULATOR_DRIVER: '12040' }, /NVRTC 13\.0 is newer.*pip install .*nvrtc-cu12/],
  ])('while opening, with %o, gives the remedy', async (variables, message) => {
    useEnv(variables);
    await expect(cuda().open()).rejects.toMatchObject({
      code: 'backend-unavailable',
      message: expect.stringMatching(message),
    });
  });
});

it('frees forgotten results before they fill the device', async () => {
  const run = await runScript(
    `
    const ctx = await createContext({ backend: cuda() });
    for (let round = 0; round < 100; round++) await ctx.alloc('u8', 4 * 2 ** 20);
    console.log('done');`,
    { UPSWEEP_EMULATOR_MEMORY_MIB: '32' },
  );
  expect(run).toMatchObject({ code: 0, stdout: 'done' });
});

describe('an install whose prebuilt addon does not load', () => {
  it('says so with no compiler, builds one with a compiler, and then needs none', async () => {
    const [root, cache] = [scratchFolder(), scratchFolder()];
    for (const name of ['package.json', 'dist', 'native', 'scripts']) {
      cpSync(join(PACKAGE, name), join(root, name), { recursive: true });
    }
    symlinkSync(join(PACKAGE, 'node_modules'), join(root, 'node_modules'));
    const prebuilds = join(root, 'prebuilds', `${process.platform}-${process.arch}`);
    mkdirSync(prebuilds, { recursive: true });
    writeFileSync(join(prebuilds, 'upsweep-cuda.node'), 'for another machine');
    const script = `${IMPORTS}
      console.log(await createContext({ backend: cuda() }).then((ctx) => ctx.info.device, (error) => error.message));`;
    const open = async (env: Record<string, string>): Promise<string> =>
      (await runNode(['--input-type=module', '-e', script], { cwd: root, env: { UPSWEEP_CUDA_CACHE: cache, ...env } }))
        .stdout;

    expect(await open({ CXX: 'missing-compiler' })).toMatch(/did not load \(.*too short\).*no C\+\+ compiler.*Install/);
    expect(await open({})).toBe('CUDA emulator');
    expect(await open({ CXX: 'missing-compiler' })).toBe('CUDA emulator');
    expect(readdirSync(cache)).toHaveLength(1);
  });

  it('still builds the package, with a notice', async () => {
    const root = scratchFolder();
    for (const name of ['native', 'scripts']) cpSync(join(PACKAGE, name), join(root, name), { recursive: true });
    symlinkSync(join(PACKAGE, 'node_modules'), join(root, 'node_modules'));
    const building = runNode(['scripts/build-addon.mjs'], { cwd: root, env: { CXX: 'missing-compiler' } });
    expect(await building).toMatchObject({ code: 0, stderr: expect.stringContaining('was not built') });
  });
});
