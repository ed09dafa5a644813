// The runner's own references, against direct loops: a check that cannot fail would hide a wrong kernel.
import { describe, expect, it } from 'vitest';
import { rollingMax } from '../src/peers/loops';
import { checkPrefixSums } from '../src/suites/first-run/sums';
import { check, probes } from '../src/work/check';
import { decode, DTYPES } from '../src/base/dtypes';
import { Keys } from '../src/work/columns/keys';
import { Segments } from '../src/work/columns/segments';
import { PERIOD, Series } from '../src/work/columns/series';
import { workFor } from '../src/work/work';

describe('a series', () => {
  const length = 3 * PERIOD + 12_345;
  const series = new Series('f32', length);
  const items = series.toHost() as Float32Array;

  it.each([
    [0, length, 1],
    [777, 2 * PERIOD + 5000, 1],
    [PERIOD - 3000, 9000, 1],
    [series.peakAt % 3, PERIOD + 99, 3],
    [series.peakAt, 1, 1],
    [5, 0, 1],
  ])('folds from %i, %i items at stride %i, as a loop does', (start, count, stride) => {
    let expected = 0;
    for (let k = 0; k < count; k++) expected += items[start + k * stride]!;
    expect(series.fold({ identity: 0, lift: (x) => x, combine: (a, b) => a + b }, start, count, stride)).toBe(expected);
  });

  it('knows which items pass', () => {
    const passing = items.filter((value) => value > 0.5);
    const output = workFor({ primitive: 'compact' }, 'f32', length).outputs[0]!;
    expect(output.length).toBe(passing.length);
    expect(passing.findIndex((value, k) => value !== output.expected(k))).toBe(-1);
  });

  it.each(DTYPES)('holds its values exactly as %s', (dtype) => {
    const short = new Series(dtype, 3000);
    const stored = Array.from<number | bigint, number>(decode(short.toHost(), dtype), Number);
    expect(stored).toEqual(stored.map((_, index) => short.at(index)));
  });
});

it.each([4, 5000, 'tiny', 'ragged', 'power-law'] as const)('segments of %s cover the items', (lengths) => {
  for (const length of [2, 4096, 70_001]) {
    const segments = new Segments(lengths, length);
    const offsets = [...segments.toHost()];
    expect(offsets).toEqual(offsets.map((_, k) => segments.at(k)));
    expect([offsets[0], offsets.at(-2)! < length, offsets.at(-1)]).toEqual([0, true, length]);
  }
});

describe.each([2, 3, 4096, 70_001])('%i keys', (length) => {
  it.each([{}, { levels: 16 }, { spread: 'zipf', levels: 100 }, { spread: 'lopsided', levels: 100 }] as const)(
    'know their own order: %o',
    (pattern) => {
      const keys = new Keys('f32', length, pattern);
      const items = keys.toHost() as Float32Array;
      expect(items.toSorted()).toEqual(items.map((_, rank) => keys.atRank(rank)));
      expect(items.every((_, index) => keys.indexOf(keys.rankOf(index)) === index)).toBe(true);
      expect(keys.below(0.3)).toBe(items.filter((item) => item < 0.3).length);
    },
  );
});

it('knows the stable order of keys with ties, from both ends', () => {
  const [keys, length] = [{ levels: 50 }, 1000];
  const items = new Keys('f32', length, keys).toHost() as Float32Array;
  const byKey = (sign: number) => [...items.keys()].sort((a, b) => sign * (items[a]! - items[b]!));
  const expected = (task) => byKey(1).map((_, k) => workFor({ ...task, keys }, 'f32', length).outputs[0]!.expected(k));
  expect(expected({ primitive: 'argsort' })).toEqual(byKey(1));
  expect(expected({ primitive: 'topK', k: length })).toEqual(byKey(-1));
});

describe('a check', () => {
  const work = workFor({ primitive: 'scan' }, 'f32', 100_000);
  let total = 0;
  const sums = (work.inputs.x.toHost() as Float32Array).map((value) => (total += value));
  const checked = (result: Float32Array): Promise<string> => check(work, (_, from, to) => result.subarray(from, to));

  it('passes a right result, and fails one with a lost carry, a NaN or no last item', async () => {
    await expect(checked(sums)).resolves.toMatch(/sampled/);
    await expect(checked(sums.map((sum, i) => (i >= 65_536 ? sum - 8 : sum)))).rejects.toThrow('Wrong result');
    await expect(checked(sums.with(0, NaN))).rejects.toThrow('item 0 is NaN');
    await expect(checked(sums.with(-1, 0))).rejects.toThrow('item 99999 is 0');
  });

  it('looks on both sides of 2^31', () => {
    expect(probes(2 ** 31 + 1000, 1).some(([start, count]) => start < 2 ** 31 && start + count > 2 ** 31)).toBe(true);
  });

  it('follows the rules for sums of any data', () => {
    const f32 = (...items: number[]): Float32Array => Float32Array.from(items);
    const special = f32(1, Infinity, 2, -Infinity);
    checkPrefixSums(special, 'f32', f32(1, Infinity, Infinity, NaN), 0);
    expect(() => checkPrefixSums(special, 'f32', f32(1, Infinity, NaN, NaN), 0)).toThrow('item 2');
    expect(() => checkPrefixSums(f32(1, 2), 'f32', f32(3.001), 1)).toThrow('item 1');
    expect(() => checkPrefixSums(f32(), 'f32', f32(NaN), -1)).toThrow('NaN');
    const integers = Int32Array.of(2 ** 31 - 1, 1);
    checkPrefixSums(integers, 'i32', Int32Array.of(2 ** 31 - 1, -(2 ** 31)), 0);
    expect(() => checkPrefixSums(integers, 'f64', Float64Array.of(-(2 ** 31)), 1)).toThrow('2147483648');
  });
});

it.each([1, 3, 4, 64])('the rolling maximum of %i items spreads NaN', (window) => {
  const x = new Series('f32', 2000, { gaps: true }).toHost() as Float32Array;
  const out = new Float32Array(x.length);
  rollingMax(x, window, out);
  expect(out).toEqual(x.map((_, i) => Math.max(...x.subarray(Math.max(0, i - window + 1), i + 1))));
});
