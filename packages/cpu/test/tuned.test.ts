// The kernels that stand in for plainer ones, at sizes that take several tasks, tables, rounds and levels.
import { createContext, ops } from '@upsweep/core';
import { afterAll, describe, expect, it } from 'vitest';
import { cpu } from '../src';
import { PACE, SHAPES } from '../src/tuning';
import { expectItems, extend, integerHash, randomFloats, randomWords } from './support';

const [alone, ctx] = await Promise.all([1, 3].map((threads) => createContext({ backend: cpu({ threads }) })));
afterAll(() => Promise.all([alone.dispose(), ctx.dispose()]));

describe('groups', () => {
  it.each([
    [3, 500_003],
    [5000, 500_003],
    [300_000, PACE.roundItems + 70_001],
  ])('keep their order, %i of them in %i items', async (groupCount, length) => {
    const x = randomWords(length);
    const groups = Int32Array.from(x, (word) => ((word >>> 3) % (groupCount + 1)) - 1);
    const want = new Uint32Array(groupCount);
    groups.forEach((group, i) => group < 0 || (want[group] = extend(want[group], x[i], i)));
    expectItems(await ctx.reduce(x, integerHash, { groups, groupCount }), want);
  });

  it.each([
    [Float32Array, 1e-7],
    [Float64Array, 1e-15],
  ])('add a whole chunk of %o accurately, with the same bits on any threads', async (Type, bound) => {
    const length = 600_001;
    const x = new Type(length).fill(0.1);
    const groups = randomWords(length).map((word) => (word % 100 ? 7 : word % 2000));
    const sums = await ctx.reduce(x, ops.sum(), { groups });
    const exact = groups.filter((group) => group === 7).length * x[0];
    expect(Math.abs(sums[7] / exact - 1)).toBeLessThan(bound);
    const mixed = Type.from(randomFloats(length));
    expectItems(await ctx.reduce(mixed, ops.mean(), { groups }), await alone.reduce(mixed, ops.mean(), { groups }));
  });

  it('keep infinities, and name the first stray', async () => {
    const x = Float64Array.of(Infinity, 1, Infinity, -Infinity, 2);
    expectItems(await ctx.reduce(x, ops.sum(), { groups: [0, 0, 1, 1, 2] }), [Infinity, NaN, 2]);
    const groups = new Uint32Array(400_000);
    groups[399_999] = groups[250_001] = 4;
    await expect(ctx.reduce(groups, ops.count(), { groups, groupCount: 4 })).rejects.toThrow(/250001/);
  });
});

describe('rolling quantiles', () => {
  // Two far clusters take turns at the middle, with the items of other windows between them.
  const KINDS = {
    random: (word) => word % 100_000,
    ties: (word) => word % 3,
    rising: (_, i) => i,
    clusters: (word, i, window) => (i % (3 * window) < window ? 5e5 + (word % 999) : (i % 2) * 1e6 + (word % 999)),
  };

  it.each([
    [20, 1, 3000],
    [101, 7, 9000],
    [64, 100, 9000],
    [1000, 1, 30_000],
    [40_000, 1, 260_000],
  ])('match a sort of each window of %i, stride %i', async (window, stride, length) => {
    for (const [kind, valueOf] of Object.entries(KINDS)) {
      const Type = kind === 'ties' || kind === 'clusters' ? Float32Array : Float64Array;
      const x = Type.from(randomWords(length), (word, i) => (word % 11 ? valueOf(word, i, window) : NaN));
      const options = { window, stride, padding: [window - 1, window - 1], skipNaN: true };
      const got = await ctx.pool(x, ops.median(), options);
      for (let j = 0; j < got.length; j += Math.ceil((got.length * window) / 1e6) | 1) {
        const held = x.subarray(Math.max(0, j * stride - window + 1), j * stride + 1).filter((v) => v === v);
        const middle = (held.sort().length - 1) / 2;
        const want = (held[Math.floor(middle)] + held[Math.ceil(middle)]) / 2;
        if (!Object.is(got[j], want)) expect(got[j], `${kind} at ${j}`).toBe(want);
      }
      expectItems(await (await alone.pool(await alone.upload(x), ops.median(), options)).read(), got, kind);
    }
  });

  it('spread a NaN over just its windows, row by row', async () => {
    const x = new Float32Array(2000).fill(2);
    x[1500] = NaN;
    const want = new Float32Array(2 * 971).fill(2).fill(NaN, 971 + 471, 971 + 501);
    expectItems(await ctx.pool(x, ops.median(), { window: 30, shape: [2, 1000] }), want);
  });
});

it.each([
  [[1, 70, 3000, 4], [5, 5], [1, 1], [1, 1], 2],
  [[3, 301, 203, 3], [2, 2], [2, 2], [1, 1], 0],
  [[2, 150, 4001, 1], [3, 3], [2, 2], [1, 1], 1],
  [[2, 400, 301, 1], [7, 2], [3, 3], [2, 1], 3],
  [[2, 120, 130, 9], [2, 8], [5, 1], [1, 2], 1],
  [[4000, 7, 7, 1], [3, 3], [1, 1], [1, 1], 1],
])('pools planes of %j by %j in row-major order', async (shape, window, stride, dilation, margin) => {
  const [outer, height, width, inner] = shape;
  const x = randomWords(outer * height * width * inner);
  const margins = window.map((size) => Math.min(margin, size - 1));
  const starts = [height, width].map((length, axis) => {
    const last = length + 2 * margins[axis] - dilation[axis] * (window[axis] - 1) - 1;
    return Array.from({ length: Math.floor(last / stride[axis]) + 1 }, (_, j) => j * stride[axis] - margins[axis]);
  });
  const inside = (start, axis) =>
    Array.from({ length: window[axis] }, (_, k) => start + k * dilation[axis]).filter(
      (at) => at >= 0 && at < shape[axis + 1],
    );
  const [rows, columns] = starts.map((all, axis) => all.map((start) => inside(start, axis)));
  const want = new Uint32Array(outer * rows.length * columns.length * inner).map((_, at) => {
    const cell = Math.floor(at / inner);
    const row = Math.floor(cell / columns.length);
    const plane = Math.floor(row / rows.length) * height * width;
    let total = 0;
    for (const y of rows[row % rows.length]) {
      for (const k of columns[cell % columns.length]) {
        total = extend(total, x[(plane + y * width + k) * inner + (at % inner)], y * width + k);
      }
    }
    return total;
  });
  const options = { shape, axis: 1, window, stride, dilation, padding: margins.map((pad) => [pad, pad]), fill: 0 };
  expectItems(await ctx.pool(x, integerHash, options), want, 'host');
  expectItems(await (await ctx.pool(await ctx.upload(x), integerHash, options)).read(), want, 'device');
});

describe('a rolling deviation of f64', () => {
  const noise = Float64Array.from(randomFloats(40_000));
  const deviationOf = (items) => {
    const unit = Math.max(...items.map(Math.abs)) || 1;
    const sorted = items.map((x) => x / 2 ** Math.floor(Math.log2(unit))).sort();
    const gaps = sorted.map((x) => x - sorted[sorted.length >> 1]);
    const mean = gaps.reduce((sum, gap) => sum + gap, 0) / gaps.length;
    const squares = gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0);
    return Math.sqrt(squares / (gaps.length - 1)) * 2 ** Math.floor(Math.log2(unit));
  };

  it.each([3, 20, 1440])('is right where the hasty sums give up, in windows of %i', async (window) => {
    // Outliers at every distance from the ends of groups, then squares that overflow, and ones that underflow.
    const x = noise.map((v, i) => (i > 30_000 ? v * (i > 35_000 ? 1e-200 : 1e200) : i % 1439 ? 1 + v * 1e-6 : 1e6));
    const got = await ctx.pool(x, ops.std(), { window });
    for (let j = 0; j < got.length; j += window > 20 ? 53 : 1) {
      const error = Math.abs(got[j] / deviationOf(x.slice(j, j + window)) - 1);
      if (!(error < 1e-12)) expect(error, `at ${j}`).toBeLessThan(1e-12);
    }
  });

  it.each([20, 100])('is right at a large mean where few of %i items are present', async (window) => {
    const x = noise.slice(0, 6000).map((v, i) => (randomWords(1 + (i % 97)).at(-1) % 16 ? NaN : 1e9 + v));
    const got = await ctx.pool(x, ops.std(), { window, skipNaN: true });
    got.forEach((value, j) => {
      const present = x.slice(j, j + window).filter((v) => v === v);
      if (present.length > 1) expect(value / deviationOf(present), `at ${j}`).toBeCloseTo(1, 11);
    });
  });

  it('keeps the bits of the windows beside one that gives up', async () => {
    const spoilt = noise.with(20_000, 1e300);
    const [before, after] = await Promise.all([noise, spoilt].map((x) => ctx.pool(x, ops.std(), { window: 100 })));
    expect(after[20_000]).toBeCloseTo(1e299, -288);
    expectItems(after.fill(0, 19_901, 20_001), before.fill(0, 19_901, 20_001));
  });
});

it.each([Int32Array, Uint32Array, BigInt64Array])('finds a running sum of %o that wraps at a cut', async (Type) => {
  const [top, one] = Type === BigInt64Array ? [2n ** 63n - 1n, 1n] : [2 ** (Type === Int32Array ? 31 : 32) - 1, 1];
  const length = 3 * SHAPES.tileItems;
  for (const at of [1, 4097, SHAPES.tileItems - 1, SHAPES.tileItems, SHAPES.tileItems + 1, length - 1]) {
    const x = new Type(length);
    [x[0], x[at]] = [top, one];
    for (const exclusive of [false, true]) {
      const outcome = await ctx.scan(x, ops.sum(), { exclusive }).then(
        (sums) => sums.at(-1),
        ({ code }) => code,
      );
      expect(outcome, `${at} ${exclusive}`).toBe(exclusive && at === length - 1 ? top : 'overflow');
    }
  }
});

it.each([
  [Uint32Array, 65_535, 65_537],
  [Int32Array, -65_536, 32_768],
  [Int32Array, 4096, 524_287],
])('finds a running sum of %o that creeps out of range by %i', async (Type, step, most) => {
  expect((await ctx.scan(new Type(most).fill(step), ops.sum())).at(-1)).toBe(step * most);
  const longer = ctx.scan(new Type(most + 3 * SHAPES.tileItems).fill(step), ops.sum());
  await expect(longer).rejects.toMatchObject({ code: 'overflow' });
});

it.each([Float32Array, Float64Array])('keeps NaN and the sign of zero in the extent of a long %o', async (Type) => {
  for (const [most, one] of [
    [-0, 0],
    [0, -0],
    [-5, -0],
    [5, 0],
    [-1, NaN],
    [Infinity, -Infinity],
  ]) {
    const x = new Type(40_000).fill(most).fill(one, 20_001, 20_002);
    expect(await ctx.reduce(x, ops.extent())).toEqual({ min: Math.min(most, one), max: Math.max(most, one) });
  }
});

it.each([
  [[2, 70, 3001, 4], [5, 5], 1, 2],
  [[1, 33, 35, 8], [2, 3], 2, 1],
  [[1, 301, 900, 4], [3, 7], 3, 1],
])('pools the bytes of pixels of %j by %j as it does wider items', async (shape, window, stride, pad) => {
  const length = shape.reduce((a, b) => a * b);
  const x = new Uint8Array(randomWords(length / 4 + 1).buffer, 1, length);
  const options = {
    shape,
    axis: 1,
    window,
    stride,
    padding: [
      [pad, pad],
      [pad, pad],
    ],
  };
  for (const op of [ops.min(), ops.max()]) {
    const want = await ctx.pool(Uint16Array.from(x), op, options);
    expectItems(await ctx.pool(x, op, options), want);
    expectItems(await (await ctx.pool(await ctx.upload(x), op, options)).read(), want);
  }
});

it.each([1, 1e-200, 1e200])(
  'finds the std of a long f64 array of size %d, with the same bits everywhere',
  async (size) => {
    const x = Float64Array.from({ length: 600_000 }, (_, i) => (i % 2 ? 7 : 1) * size);
    const std = await alone.reduce(x, ops.std({ ddof: 0 }));
    expect(std / size).toBeCloseTo(3, 12);
    expect(await ctx.reduce(x, ops.std({ ddof: 0 }))).toBe(std);
    const [resident, out] = [await ctx.upload(x), await ctx.alloc('f64', 1)];
    (await ctx.prepare('reduce', resident, ops.std({ ddof: 0 }), { out })).run();
    expect((await out.read())[0]).toBe(std);
  },
);
