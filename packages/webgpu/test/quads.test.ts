// Kernels that move 16 bytes at a time. A card takes them for long data, and these tunings for any.
import { type Context, createContext, ops } from '@upsweep/core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NVIDIA, SOFTWARE } from '../src/tuning';
import { firstDifference, hash, hashStep, noise, testPlugin } from './support';

const items = (length: number) => Uint32Array.from({ length }, (_, i) => noise(length + i));

describe.each([
  { name: 'in one pass', patience: 8 },
  { name: 'in two passes', patience: 0 },
])('scans in quads, $name', ({ patience }) => {
  const laneScan = { threads: 64, items: [8], registers: 0, fields: 1, leastLanes: 4, quadItems: 8 };
  let ctx: Context;
  beforeAll(
    async () =>
      void (ctx = await createContext({
        backend: testPlugin({ ...NVIDIA, laneScan, patience, unrolling: { leastItems: 8, busyThreads: 1 } }),
      })),
  );
  afterAll(() => ctx.dispose());

  function sums(x: ArrayLike<number>, exclusive = false): number[] {
    let total = 0;
    return Array.from(x, (item) => (total += item) - (exclusive ? item : 0));
  }

  it('writes no word past its results, at any length and offset, in place too', async () => {
    const words = items(2100).map((item) => item % 100);
    for (const [first, length, target] of [
      [0, 1025, 1040],
      [4, 1027, 4],
      [8, 2, 12],
      [1, 1026, 1040],
      [4, 1024, 1043],
    ]) {
      const all = await ctx.upload(words);
      const [exclusive, want] = [length % 2 === 1, words.slice()];
      const call = [
        all.subarray(first, first + length),
        ops.sum(),
        { exclusive, out: all.subarray(target, target + length) },
      ] as const;
      await ctx.scan(...call);
      want.set(sums(words.subarray(first, first + length), exclusive), target);
      expect(firstDifference(await all.read(), want), `${length} from ${first}`).toBe(-1);
      expect((await ctx.source('scan', ...call)).includes('fn load_quad')).toBe(first % 4 === 0 && target % 4 === 0);
    }
  });

  it('takes bytes under a mask', async () => {
    const [x, mask] = [Uint8Array.from(items(1999)), items(63)];
    const want = sums(x.map((item, i) => item * ((mask[i >>> 5]! >>> i) & 1)));
    expect(firstDifference(await ctx.scan(x, ops.sum(), { mask }), want)).toBe(-1);
  });

  it('finds an overflow at any place, but not past the last result', async () => {
    for (const place of [1, 4, 511, 512, 1025, 1026]) {
      const x = new Uint32Array(1027).fill(2 ** 32 - 1, 0, 1).fill(1, place, place + 1);
      await expect(ctx.scan(x, ops.sum())).rejects.toMatchObject({ code: 'overflow' });
      const outcome = await ctx.scan(x, ops.sum(), { exclusive: true }).then(
        () => 'fits',
        ({ code }) => code,
      );
      expect(outcome).toBe(place === 1026 ? 'fits' : 'overflow');
    }
  });
});

it('slides in quads, at any skew', async () => {
  const slide = [{ threads: 32, items: [4, 8], registers: 48 }];
  const tuning = { ...NVIDIA, rolled: true, slide, quadSlideFrom: 0, unrolling: { leastItems: 8, busyThreads: 1 } };
  const ctx = await createContext({ backend: testPlugin(tuning) });
  const x = items(1501);
  for (const [window, before] of [
    [9, 0],
    [34, 33],
    [100, 50],
    [203, 7],
  ] as const) {
    const call = [x, hash, { window, padding: [before, 3] }] as const;
    const want = Array.from({ length: x.length + before + 4 - window }, (_, result) => {
      const first = Math.max(result - before, 0);
      return x
        .subarray(first, result - before + window)
        .reduce((state, item, k) => hashStep(state, item, first + k), 0);
    });
    expect(await ctx.source('pool', ...call)).toMatch(/fn load_quad/);
    expect(firstDifference(await ctx.pool(...call), want), `window ${window}`).toBe(-1);
  }
  await ctx.dispose();
});

it('divides the windows at the ends of a tile by their own counts', async () => {
  const slide = [{ threads: 32, items: [8], registers: 48 }];
  const tuning = { ...NVIDIA, slide, brief: SOFTWARE.brief, unrolling: { leastItems: 4, busyThreads: 1 } };
  const ctx = await createContext({ backend: testPlugin(tuning) });
  const means = await ctx.pool(new Float32Array(1501).fill(3), ops.mean(), { window: 43, padding: 'centered' });
  expect(firstDifference(means, new Float32Array(1501).fill(3))).toBe(-1);
  await ctx.dispose();
});
