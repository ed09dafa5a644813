// What the driver layer keeps for later has to stay bounded, and be given back.
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deviceMemory } from '@upsweep/cuda';
import { emulatorEnv } from '@upsweep/cuda-emulator';
import { expect, it, onTestFinished, vi } from 'vitest';
import { DiskCache } from '../../src/runtime/disk-cache';
import { openContext, runNode, scratchFolder, IMPORTS } from './support';

Object.assign(process.env, emulatorEnv(), { UPSWEEP_CUDA_POOL: '1' });

it('drops the oldest entries of a full disk cache, and no other file', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'notes.txt'), new Uint8Array(5000));
  const cache = new DiskCache(folder, 2500);
  const binary = { image: new Uint8Array(1000), symbols: ['kernel'], log: 'two\nlines' };
  await cache.set('old', binary);
  for (const name of readdirSync(folder)) utimesSync(join(folder, name), 1, 1);
  await cache.set('newer', binary);
  await cache.set('newest', binary);
  expect(await cache.get('old')).toBeUndefined();
  expect(await cache.get('newer')).toMatchObject({ symbols: ['kernel'], log: 'two\nlines' });
  expect(readdirSync(folder)).toHaveLength(3);
});

it('gives idle memory back, and then keeps no timer', async () => {
  const ctx = await openContext();
  const [early, late] = await Promise.all([ctx.alloc('u8', 4096), ctx.alloc('u8', 1024)]);
  await ctx.sync();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  early.dispose();
  await vi.advanceTimersToNextTimerAsync();
  late.dispose();
  await vi.advanceTimersToNextTimerAsync();
  expect(deviceMemory(ctx).pooledBytes).toBe(1024);
  await vi.advanceTimersToNextTimerAsync();
  expect(deviceMemory(ctx).pooledBytes).toBe(0);
  expect(vi.getTimerCount()).toBe(0);
});

it('frees the memory of a context that was dropped without dispose', async () => {
  const script = `${IMPORTS}
    const keeper = await createContext({ backend: cuda() });
    const held = [];
    await (async () => void held.push(await (await createContext({ backend: cuda() })).alloc('u8', 50 << 20)))();
    const fits = () => keeper.alloc('u8', 50 << 20).then(() => true, () => false);
    const before = await fits();
    held.pop();
    let after = false;
    for (let round = 0; round < 50 && !after; round++) {
      gc();
      await new Promise((resolve) => setTimeout(resolve, 5));
      after = await fits();
    }
    console.log(before, after);`;
  const env = { UPSWEEP_EMULATOR_MEMORY_MIB: '80' };
  const run = await runNode(['--expose-gc', '--input-type=module', '-e', script], { env });
  expect(run).toEqual({ code: 0, stdout: 'false true', stderr: '' });
});
