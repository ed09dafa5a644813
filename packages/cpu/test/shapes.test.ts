// Shapes on both sides of this backend's own thresholds, with operators that show any item lost, moved or repeated.
import { createContext, defineOperator, ops } from '@upsweep/core';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { cpu } from '../src';
import { SHAPES } from '../src/tuning';
import { expectItems, extend, integerHash, randomFloats, randomWords } from './support';

const ctx = await createContext({ backend: cpu({ threads: 3 }) });
afterAll(() => ctx.dispose());

/** The same results. Its float field takes the paths for states that round, and for 64-bit lanes. */
const countedHash = defineOperator({
  name: 'countedHash',
  input: 'u32',
  state: { scale: 'u32', count: 'f64', hash: 'u32', check: 'u32' },
  identity: { scale: 1, count: 0, hash: 0, check: 0 },
  lift: (x, index) => ({ scale: 31, count: 1, hash: x.add(index), check: 1 }),
  combine: (l, r) => ({
    scale: l.scale.mul(r.scale),
    count: l.count.add(r.count),
    hash: l.hash.mul(r.scale).add(r.hash),
    check: l.check.add(r.check),
  }),
  finish: (s) => s.hash.add(s.count.to('u32')).sub(s.check),
});

const MAX_ITEMS = 300_000;
const data = randomWords(MAX_ITEMS + 3).subarray(3);
const resident = (await ctx.upload(randomWords(MAX_ITEMS + 3))).subarray(3, MAX_ITEMS + 3);
const powers = new Uint32Array(MAX_ITEMS + 1);
powers.forEach((_, i) => (powers[i] = i ? Math.imul(powers[i - 1]!, 31) : 1));

const around = (...sizes: number[]): fc.Arbitrary<number> =>
  fc.tuple(fc.constantFrom(...sizes), fc.integer({ min: -3, max: 3 })).map(([size, by]) => Math.max(1, size + by));
const pick = <T>(...values: T[]): fc.Arbitrary<T> => fc.constantFrom(...values);
const { tileItems } = SHAPES;
const lengths = around(2, 4, 9, 33, 64, 256, 515, 5000, tileItems, 2 * tileItems, 70_000, 290_000);
const shapes = fc
  .tuple(pick(1, 1, 2, 7, 5000), lengths, pick(1, 1, 1, 1, 2, 3, 4, 9, 70, 1100))
  .map(([o, length, i]) => {
    const inner = Math.min(i, Math.floor(MAX_ITEMS / length));
    return [Math.min(o, Math.floor(MAX_ITEMS / length / inner)), length, inner] as const;
  });
const setups = fc.record({
  operator: pick(integerHash, countedHash as unknown as typeof integerHash),
  onDevice: fc.boolean(),
});
const directions = fc.record({ exclusive: fc.boolean(), reverse: fc.boolean() });

async function call(
  name: 'reduce' | 'scan' | 'pool',
  { operator, onDevice }: { operator: typeof integerHash; onDevice: boolean },
  length: number,
  options: object,
): Promise<Uint32Array> {
  const input = (onDevice ? resident : data).subarray(0, length);
  const result: unknown = await Reflect.apply(ctx[name], ctx, [input, operator, options]);
  if (!onDevice) return result as Uint32Array;
  const array = result as typeof resident;
  return array.read().finally(() => array.dispose());
}

/** Scans one line into `results`, and gives its total. */
function scanLine(
  results: Uint32Array,
  first: number,
  length: number,
  step: number,
  exclusive = false,
  reverse = false,
): number {
  let hash = 0;
  for (let k = 0; k < length; k++) {
    const index = reverse ? length - 1 - k : k;
    const next = extend(hash, data[first + index * step]!, index);
    results[first + index * step] = exclusive ? hash : next;
    hash = next;
  }
  return hash;
}

describe('order and indices', () => {
  it('hold along any axis', async () => {
    const property = fc.asyncProperty(setups, shapes, directions, async (setup, shape, { exclusive, reverse }) => {
      const [outer, length, inner] = shape;
      const scanned = new Uint32Array(outer * length * inner);
      const startOf = (line: number): number => Math.floor(line / inner) * length * inner + (line % inner);
      const totals = new Uint32Array(outer * inner).map((_, line) => scanLine(scanned, startOf(line), length, inner));
      totals.forEach((_, line) => scanLine(scanned, startOf(line), length, inner, exclusive, reverse));
      expectItems(await call('reduce', setup, scanned.length, { shape, axis: 1 }), totals, 'reduce');
      expectItems(await call('scan', setup, scanned.length, { shape, axis: 1, exclusive, reverse }), scanned, 'scan');
    });
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });

  it('hold in ragged segments', async () => {
    const sizes = fc.array(fc.oneof(pick(0, 0, 1, 2, tileItems), around(5, 64, 700, tileItems, 40_000)), {
      minLength: 1,
      maxLength: 7,
    });
    const property = fc.asyncProperty(setups, sizes, directions, async (setup, counts, { exclusive, reverse }) => {
      const offsets = Uint32Array.from([0, ...counts]);
      counts.forEach((count, i) => (offsets[i + 1] = offsets[i]! + count));
      const scanned = new Uint32Array(offsets.at(-1)!);
      const totals = counts.map((count, i) => scanLine(scanned, offsets[i]!, count, 1));
      counts.forEach((count, i) => scanLine(scanned, offsets[i]!, count, 1, exclusive, reverse));
      const options = { offsets: setup.onDevice ? await ctx.upload(offsets) : offsets };
      expectItems(await call('reduce', setup, scanned.length, options), totals, 'reduce');
      expectItems(await call('scan', setup, scanned.length, { ...options, exclusive, reverse }), scanned, 'scan');
    });
    await fc.assert(property, { seed: 2, numRuns: 150 });
  });

  it('hold in runs of short segments, with a long one now and then', async () => {
    const offsets = [3];
    for (const word of randomWords(30_000)) offsets.push(offsets.at(-1)! + (word % 101 ? word % 7 : word % 70));
    const scanned = new Uint32Array(offsets.at(-1)! + 5);
    const totals = offsets.slice(1).map((end, i) => scanLine(scanned, offsets[i]!, end - offsets[i]!, 1));
    for (const operator of [integerHash, countedHash as unknown as typeof integerHash]) {
      expectItems(await call('reduce', { operator, onDevice: true }, scanned.length, { offsets }), totals);
      for (const exclusive of [false, true]) {
        totals.forEach((_, i) => scanLine(scanned, offsets[i]!, offsets[i + 1]! - offsets[i]!, 1, exclusive));
        const results = await call('scan', { operator, onDevice: true }, scanned.length, { offsets, exclusive });
        expectItems(results.subarray(3, -5), scanned.subarray(3, -5), 'scan');
      }
    }
  });

  it('hold in every kind of window', async () => {
    const windows = fc.record({
      window: around(2, 8, 16, 48, 64, 256, 1000, 4096, 20_000, 100_000, 280_000),
      stride: pick(1, 1, 1, 1, 2, 3, 6, 50, 700, 5000),
      dilation: pick(1, 1, 1, 1, 2, 4, 37),
      padding: fc.tuple(pick(0, 0.5, 1), pick(0, 0, 0.5, 1)),
    });
    const property = fc.asyncProperty(setups, shapes, windows, async (setup, shape, options) => {
      const [outer, length, inner] = shape;
      const { window, stride, dilation } = options;
      const span = dilation * (window - 1) + 1;
      const [before, after] = options.padding.map((share) => Math.floor(share * (span - 1))) as [number, number];
      const results = Math.floor((length + before + after - span) / stride) + 1;
      fc.pre(results > 0 && outer * results * inner < 2 * MAX_ITEMS);

      // The hash of a window follows from the hashes of two prefixes of its every `dilation`th item.
      const want = new Uint32Array(outer * results * inner);
      const prefixes = new Uint32Array(length);
      for (let line = 0; line < outer * inner; line++) {
        const [plane, column] = [Math.floor(line / inner), line % inner];
        const upTo = (index: number): number => (index < 0 ? 0 : prefixes[index]!);
        for (let i = 0; i < length; i++)
          prefixes[i] = extend(upTo(i - dilation), data[(plane * length + i) * inner + column]!, i);
        for (let j = 0; j < results; j++) {
          const start = j * stride - before;
          const first = Math.max(0, Math.ceil(-start / dilation));
          const last = Math.min(window - 1, Math.floor((length - 1 - start) / dilation));
          if (first > last) continue;
          const earlier = Math.imul(upTo(start + (first - 1) * dilation), powers[last - first + 1]!);
          want[(plane * results + j) * inner + column] = upTo(start + last * dilation) - earlier;
        }
      }
      const got = await call('pool', setup, outer * length * inner, {
        ...options,
        fill: 0,
        padding: [before, after],
        shape,
        axis: 1,
      });
      expectItems(got, want);
    });
    await fc.assert(property, { seed: 3, numRuns: 700 });
  });
});

it('repeats the last value of a segment over the items after it, wherever among the tiles it ends', async () => {
  const x = randomFloats(4 * tileItems);
  for (const absent of [1, tileItems - 1, tileItems, tileItems + 1, 2.5 * tileItems]) {
    for (const reverse of [false, true]) {
      const offsets = reverse ? [absent, x.length - 3] : [3, x.length - absent];
      for (const op of [ops.sum(), ops.ema({ alpha: 0.01 })]) {
        const values = await ctx.scan(x, op, { offsets, reverse, out: new Float32Array(x.length).fill(NaN) });
        const tail = (reverse ? values.reverse() : values).subarray(-absent - 1);
        expect([...new Set(tail)].map(Number.isFinite)).toEqual([true]);
      }
    }
  }
});

it('writes nothing outside its output when device offsets are bad', async () => {
  const [segments, margin, poison] = [20_000, 64, 0xdeadbeef];
  const noise = randomWords(segments + 1);
  const zigzag = noise.map((_, i) => (i % 2) * MAX_ITEMS);
  for (const bad of [noise, noise.map((word) => word % MAX_ITEMS), zigzag, noise.map((_, i) => MAX_ITEMS - i)]) {
    const offsets = await ctx.upload(bad);
    for (const length of [segments, MAX_ITEMS]) {
      const whole = await ctx.upload(new Uint32Array(length + 2 * margin).fill(poison));
      const options = { offsets, out: whole.subarray(margin, margin + length) };
      const calls =
        length === segments
          ? [() => ctx.reduce(resident, integerHash, options)]
          : [false, true].map((reverse) => () => ctx.scan(resident, integerHash, { ...options, reverse }));
      for (const call of calls) await expect(call()).rejects.toMatchObject({ code: 'invalid-argument' });
      const words = await whole.read();
      expect([...words.subarray(0, margin), ...words.subarray(-margin)]).toEqual(Array(2 * margin).fill(poison));
    }
  }
  expectItems(await resident.read(), data);
});

it('adds f32 exactly on both sides of the range that fits an f64', async () => {
  const fullest = 2 - 2 ** -23;
  for (const top of [-120, 0, 120, 121, 127]) {
    for (let gap = 20; gap < 28; gap++) {
      // Each lane of the first block is full of large items but for one small one; the second cancels the large ones.
      const [large, small] = [fullest * 2 ** top, Math.fround(fullest * 2 ** (top - gap))];
      const items = new Float32Array(512).fill(large, 0, 252).fill(small, 252, 256).fill(-large, 256, 508);
      expect(await ctx.reduce(items, ops.sum({ exact: true })), `2^${top}, ${gap} apart`).toBe(4 * small);
    }
  }
});

it('gives one NaN, whichever NaNs and infinities met', async () => {
  const bits = new Uint32Array(3 * tileItems + 99).fill(0x3f800000);
  bits.set([0x7f800000, 0xff800000, 0x7fc00001, 0xffc12345]);
  const items = new Float32Array(bits.buffer);
  const scanned = await ctx.scan(items, ops.sum());
  expect(new Set(new Uint32Array(scanned.buffer).subarray(1))).toEqual(new Set([0x7fc00000]));
});
