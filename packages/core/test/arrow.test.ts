// `fromArrow` on both real libraries, reading files that pyarrow wrote.
import { readFileSync } from 'node:fs';
import { cpu } from '@upsweep/cpu';
import * as flechette from '@uwdata/flechette';
import * as apache from 'apache-arrow';
import { afterAll, describe, expect, test } from 'vitest';
import { createContext, fromArrow, ops } from '../src';

const ctx = await createContext({ backend: cpu({ threads: 1 }) });
afterAll(() => ctx.dispose());

const bytesOf = (name) => new Uint8Array(readFileSync(new URL(`fixtures/${name}`, import.meta.url)));
const column = (value, gap = 0) => Array.from({ length: 70 }, (_, i) => (gap && i % gap === 3 ? null : value(i)));
const WANTED = {
  time: ['i64', column((i) => 1_700_000_000_000_000_001n + BigInt(i))],
  day: ['i32', column((i) => 19_000 + i)],
  wait: ['i64', column((i) => -BigInt(i), 11)],
  price: ['f64', column((i) => i / 4, 5)],
  size: ['i32', column((i) => i - 9, 7)],
  big: ['u64', column((i) => 2n ** 63n + BigInt(i))],
  buy: ['u8', column((i) => Number(i % 3 === 0), 9)],
};

async function itemsOf(x) {
  const [values, present] = [await ctx.shift(x, 0, { fill: 1 }), await ctx.indices(x, (v) => v.eq(v))];
  return Array.from(values, (value, i) => (present.includes(i) ? value : null));
}

describe.each([
  ['apache-arrow', apache.tableFromIPC],
  ['flechette', flechette.tableFromIPC],
  ['flechette with dates', (bytes) => flechette.tableFromIPC(bytes, { useDate: true, useBigInt: true })],
])('%s', (_, read) => {
  const table = read(bytesOf('ticks.arrow'));

  test.each(Object.entries(WANTED))('reads %s', async (name, [dtype, values]) => {
    const x = fromArrow(table.getChild(name));
    expect([x.dtype, x.length, x.dictionary]).toEqual([dtype, 70, undefined]);
    expect(await itemsOf(x)).toEqual(values);
    expect(await itemsOf(x.subarray(11, 47))).toEqual(values.slice(11, 47));
  });

  test('reads halves', async () => {
    expect(await ctx.reduce(fromArrow(table, { half: 'f16' }).half, ops.sum())).toBe((69 * 70) / 4);
  });

  test('gives a dictionary as its codes', async () => {
    const { symbol } = fromArrow(table, ['symbol']);
    const labels = (await itemsOf(symbol)).map((code) => symbol.dictionary[code] ?? null);
    expect(labels).toEqual(column((i) => 'ABC'[((i * i) % 7) % 3], 13));
  });

  test('brings dictionaries together', async () => {
    const { symbol } = fromArrow(read(bytesOf('dictionaries.arrows')));
    expect(symbol.dictionary).toEqual(['B', 'A', 'C']);
    expect(await itemsOf(symbol)).toEqual([0, 1, 0, 2, null, 1]);
  });

  test('names what it refuses', async () => {
    expect(() => fromArrow(table)).toThrow(/"note" has the Arrow type Utf8/);
    expect(() => fromArrow(table, ['prize'])).toThrow(/"price"/);
    expect(() => fromArrow(table, { price: 'f32' })).toThrow(/is f64, not f32/);
    expect(() => fromArrow(table.getChild('prize'))).toThrow(/getChild/);
    expect(() => fromArrow(table.getChild('size')).toArray()).toThrow(/null at index 3/);
    await expect(ctx.reduce(table, ops.sum())).rejects.toThrow(/fromArrow\(table\)/);
    await expect(ctx.reduce({ a: table.getChild('price') }, ops.sum())).rejects.toThrow(/fromArrow\(vector\)/);
    const { day } = fromArrow(table, ['day']);
    await expect(ctx.scan(day, ops.max(), { out: day })).rejects.toThrow(/only be read/);
  });
});

test.each([
  [1, 70],
  [5, 6],
  [17, 61],
  [9, 9],
])('reads the slice from %i to %i', async (begin, end) => {
  const table = apache.tableFromIPC(bytesOf('ticks.arrow')).slice(begin, end);
  for (const [name, [, values]] of Object.entries(WANTED))
    expect(await itemsOf(fromArrow(table.getChild(name)))).toEqual(values.slice(begin, end));
});

test('takes columns that are cut at different rows, and built in memory', async () => {
  const a = apache.vectorFromArray([1, null], new apache.Float64()).concat(apache.vectorFromArray([3, 4, 5]));
  const b = flechette.columnFromArray([1, 1, 10, null, 100], flechette.float64(), { maxBatchRows: 3 });
  expect(await ctx.scan({ a: fromArrow(a), b: fromArrow(b) }, ops.dot())).toEqual(Float64Array.of(1, 1, 31, 31, 531));
});

test('refuses dictionaries whose codes cannot be brought together', () => {
  const type = () => new apache.Dictionary(new apache.Utf8(), new apache.Int8());
  const [left, right] = ['l', 'r'].map((side) =>
    apache.vectorFromArray(
      Array.from({ length: 100 }, (_, i) => side + i),
      type(),
    ),
  );
  expect(() => fromArrow(left.concat(right))).toThrow(/dictionaries that disagree/);
});

test('sees an out that lies in the column', async () => {
  const values = Float32Array.of(1, 2, 3);
  await expect(ctx.pool(fromArrow(apache.makeVector(values)), ops.max(), { window: 1, out: values })).rejects.toThrow(
    /overlaps/,
  );
});
