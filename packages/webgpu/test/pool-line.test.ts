// Pools of one dense line. A card takes these kernels for long data, and this tuning for any.
import { type Context, createContext, ops } from '@upsweep/core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { NVIDIA } from '../src/tuning';
import { firstDifference, hash, hashStep, makeDevice, noise, testPlugin } from './support';

let ctx: Context;
beforeAll(async () => {
  const line = { ...NVIDIA.line, leastItems: 0, items: [8], leastThreads: 2, blocks: 3, busyGroups: 1 };
  const tuning = { ...NVIDIA, rolled: true, line, brief: { items: 0, words: 0, nodes: 0 } };
  ctx = await createContext({ backend: testPlugin(tuning, () => makeDevice('full')) });
});
afterAll(() => ctx.dispose());

const x = Uint32Array.from({ length: 1501 }, (_, i) => noise(i) % 1000);

/** The first and the last index past each window. */
const spans = (window: number, before: number, after: number) =>
  Array.from({ length: x.length + before + after + 1 - window }, (_, result) => [
    Math.max(result - before, 0),
    Math.min(result - before + window, x.length),
  ]);

it.each([
  [2, 1, 0],
  [5, 2, 2],
  [8, 0, 0],
])('folds tiny windows in order: %i, padded by %i and %i', async (window, before, after) => {
  const call = [x, hash, { window, padding: [before, after] }] as const;
  const want = spans(window, before, after).map(([first, end]) =>
    x.subarray(first, end).reduce((state, item, k) => hashStep(state, item, first! + k), 0),
  );
  expect(await ctx.source('pool', ...call)).toMatch(/fn load_reach/);
  expect(firstDifference(await ctx.pool(...call), want)).toBe(-1);
});

it.each([
  [16, 0, 0],
  [33, 32, 0],
  [100, 50, 49],
  [207, 7, 206],
])('walks blocks: %i, padded by %i and %i', async (window, before, after) => {
  const options = { window, padding: [before, after], map: (item, index) => item.add(index) } as const;
  const want = spans(window, before, after).map(([first, end]) =>
    x.subarray(first, end).reduce((sum, item, k) => sum + item + first! + k, 0),
  );
  const call = [x, ops.sum({ wrap: true }), options] as const;
  expect(await ctx.source('pool', ...call)).toMatch(/fn scan_reach/);
  expect(firstDifference(await ctx.pool(...call), want)).toBe(-1);
});

it('leaves the results past an active length alone', async () => {
  const [bytes, activeLength] = await Promise.all([ctx.upload(Uint8Array.from(x)), ctx.upload(Uint32Array.of(700))]);
  const out = await ctx.upload(new Uint32Array(x.length).fill(7));
  await ctx.pool(bytes, ops.sum(), { window: 50, padding: 'causal', activeLength, out });
  const want = spans(50, 49, 0).map(([first, end], result) =>
    result < 700 ? x.subarray(first, end).reduce((sum, item) => sum + (item % 256), 0) : 7,
  );
  expect(firstDifference(await out.read(), want)).toBe(-1);
});

it('rebinds to views of one array, aligned or not', async () => {
  const [input, out] = await Promise.all([ctx.upload(x), ctx.alloc('u32', x.length)]);
  const step = await ctx.prepare('pool', input, ops.sum({ wrap: true }), { window: 50, padding: 'causal', out });
  const want = spans(50, 49, 0).map(([first, end]) => x.subarray(first, end).reduce((sum, item) => sum + item));
  for (const start of [4, 5]) {
    const both = await ctx.alloc('u32', 4000);
    const [from, to] = [both.subarray(start, start + x.length), both.subarray(2000, 2000 + x.length)];
    await from.write(x);
    step
      .rebind([
        [input, from],
        [out, to],
      ])
      .run();
    expect(firstDifference(await to.read(), want), `from ${start}`).toBe(-1);
    expect(firstDifference(await from.read(), x)).toBe(-1);
  }
});
