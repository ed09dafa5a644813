// The examples that open their own context.
import { ops } from '@upsweep/core';
import { afterEach, expect, it, vi } from 'vitest';
import { openCudaOrExplain, openFirstThatWorks, openTwoThreads } from '../src/choosing-a-backend';

const log = vi.spyOn(console, 'log').mockImplementation(() => undefined);
afterEach(() => void log.mockClear());

it('the first script prints what its comments say', async () => {
  await import('../src/getting-started');
  const floats = (...items: number[]): Float32Array => Float32Array.from(items);
  expect(log.mock.calls.flat()).toEqual([
    24,
    floats(3, 4, 12, 15, 19, 24),
    floats(4, 4, 5, 4),
    floats(8, 4, 5),
    floats(1, 3, 3, 4, 5, 8),
  ]);
});

it('a list opens one backend, and names those that it passed over', async () => {
  const ctx = await openFirstThatWorks();
  const tried = ['cuda', 'webgpu', 'cpu'];
  expect(ctx.info.skipped.map(({ name }) => name)).toEqual(tried.slice(0, tried.indexOf(ctx.info.name)));
  expect(log).toHaveBeenCalledTimes(1 + ctx.info.skipped.length);
  await ctx.dispose();
});

it('a plugin takes options', async () => {
  const ctx = await openTwoThreads();
  expect(await ctx.reduce(Int32Array.of(4, 5), ops.sum())).toBe(9);
  await ctx.dispose();
});

it('a required backend opens, or says why not', async () => {
  const outcome = await openCudaOrExplain();
  expect(typeof outcome === 'string' ? outcome : outcome.info.name).toMatch(/cuda/i);
  if (typeof outcome !== 'string') await outcome.dispose();
});
