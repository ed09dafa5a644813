// Small 2-D windows in a card's strips, which conformance on a software adapter does not reach.
import { type Context, createContext, ops } from '@upsweep/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NVIDIA } from '../src/tuning';
import { firstDifference, noise, testPlugin } from './support';

describe.each([
  { name: 'unrolled', tuning: NVIDIA },
  { name: 'rolled', tuning: { ...NVIDIA, rolled: true } },
])('2-D windows, $name', ({ tuning }) => {
  let ctx: Context;
  beforeAll(async () => void (ctx = await createContext({ backend: testPlugin(tuning) })));
  afterAll(() => ctx.dispose());

  const FOLDS = {
    max: [ops.max(), (items: number[]) => Math.max(...items)],
    last: [ops.last(), (items: number[]) => items.at(-1)],
    sum: [ops.sum({ wrap: true }), (items: number[]) => items.reduce((a, b) => a + b)],
  } as const;

  // Narrow channels that fill words take another path, but not in a view that starts within a word.
  it.each([
    { Type: Uint8Array, fold: 'max', channels: 4, skip: 0, window: [5, 5], stride: 1, dilation: 1 },
    { Type: Uint8Array, fold: 'max', channels: 4, skip: 1, window: [3, 2], stride: 1, dilation: 1 },
    { Type: Int8Array, fold: 'sum', channels: 8, skip: 4, window: [3, 3], stride: 2, dilation: 1 },
    { Type: Int16Array, fold: 'last', channels: 2, skip: 0, window: [2, 3], stride: 3, dilation: 2 },
    { Type: Int32Array, fold: 'last', channels: 1, skip: 0, window: [4, 2], stride: 1, dilation: 1 },
  ] as const)('folds $window of $channels channels by $fold', async (setting) => {
    const { Type, fold, channels, skip, window, stride, dilation } = setting;
    const [planes, height, width] = [2, 21, 13];
    const all = Type.from({ length: skip + planes * height * width * channels }, (_, i) => noise(i));
    const options = { shape: [planes, height, width, channels], axis: 1, window, stride, dilation, padding: 'causal' };
    const got = await ctx.pool((await ctx.upload(all)).subarray(skip), FOLDS[fold][0], options);

    const ends = (length: number) => Array.from({ length: Math.ceil(length / stride) }, (_, n) => n * stride);
    const taps = (end: number, size: number) =>
      Array.from({ length: size }, (_, k) => end - (size - 1 - k) * dilation).filter((at) => at >= 0);
    const want = [];
    for (let plane = 0; plane < planes; plane++)
      for (const bottom of ends(height))
        for (const right of ends(width))
          for (let c = 0; c < channels; c++) {
            const item = (y: number, x: number) => all[skip + ((plane * height + y) * width + x) * channels + c]!;
            want.push(
              FOLDS[fold][1](taps(bottom, window[0]).flatMap((y) => taps(right, window[1]).map((x) => item(y, x)))),
            );
          }
    expect(firstDifference(await got.read(), want)).toBe(-1);
  });
});
