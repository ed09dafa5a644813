// The most items that an array can have, where any 32-bit product overflows. It takes about 40 GiB of device memory.
// Item `i` is `i & 3`, so every answer has a closed form, which the device compares with each result.
import { type Context, createContext, type DeviceArray, type Expr, ops } from '@upsweep/core';
import { cuda } from '@upsweep/cuda';
import { afterAll, beforeAll, expect, it } from 'vitest';

type Word = Expr<'u32'>;

const LENGTH = 2 ** 32 - 1;
const WRAPPING = ops.sum({ wrap: true });
const TOTAL = 6 * 2 ** 30 - 3;

/** The sum of the items before item `i`, modulo 2^32. */
const before = (i: Word): Word =>
  i
    .shr(2)
    .mul(6)
    .add(i.bitAnd(3).mul(i.bitAnd(3).sub(1)).shr(1));

let ctx: Context;
let x: DeviceArray<'u8'>;
let out: DeviceArray<'u32'>;

async function expectAll(results: DeviceArray<'u32'>, expected: (i: Word) => Word): Promise<void> {
  expect(await ctx.reduce(results, ops.max(), { map: (v, i) => v.bitXor(expected(i)) })).toBe(0);
  await ctx.map(out, (v) => v.bitAnd(0).add(0xdeadbeef), { out });
}

beforeAll(async () => {
  ctx = await createContext({ backend: cuda() });
  [x, out] = await Promise.all([ctx.alloc('u8', LENGTH), ctx.alloc('u32', LENGTH)]);
  await ctx.map(x, (_, i) => i.bitAnd(3).to('u8'), { out: x });
});
afterAll(() => ctx.dispose());

it('reduces', async () => {
  expect([...(await x.subarray(LENGTH - 4, LENGTH).read())]).toEqual([3, 0, 1, 2]);
  expect(await ctx.reduce(x, ops.sum())).toBe(TOTAL);
  expect(await ctx.reduce(x.subarray(3, LENGTH), ops.last())).toBe(2);
  expect(await ctx.reduce(x, ops.sum({ exact: true, as: 'f64' }), { map: (v) => v.to('f32') })).toBe(TOTAL);
  expect(await ctx.reduce(x, ops.sum(), { map: (v) => v.to('f32') })).toBeCloseTo(TOTAL, -4);
});

it('scans in both directions', async () => {
  await expectAll(await ctx.scan(x, WRAPPING, { exclusive: true, out }), before);
  await expectAll(await ctx.scan(x, WRAPPING, { reverse: true, out }), (i) =>
    before(i)
      .mul(2 ** 32 - 1)
      .add(TOTAL % 2 ** 32),
  );
});

it.each([3, 4096, 2 ** 20 + 1])('pools windows of %i', async (window) => {
  const results = await ctx.pool(x, WRAPPING, { window, out: out.subarray(0, LENGTH - window + 1) });
  await expectAll(results, (i) => before(i.add(window)).sub(before(i)));
});

it.each([
  [65_535, 65_537],
  [3, 1_431_655_765],
  [858_993_459, 5],
])('works along both axes of %i by %i', async (rows, columns) => {
  const shape = [rows, columns];
  const rowStart = (i: Word): Word => i.div(columns).mul(columns);
  await expectAll(await ctx.scan(x, WRAPPING, { shape, exclusive: true, out }), (i) =>
    before(i).sub(before(rowStart(i))),
  );
  await expectAll(await ctx.reduce(x, ops.sum(), { shape, out: out.subarray(0, rows) }), (row) =>
    before(row.add(1).mul(columns)).sub(before(row.mul(columns))),
  );

  // Each row is one item longer than a multiple of 4, so a column holds the same run of items as a row.
  const down = (column: Word, count: Word | number): Word => before(column.add(count)).sub(before(column));
  await expectAll(await ctx.scan(x, WRAPPING, { shape, axis: 0, exclusive: true, out }), (i) =>
    down(i.sub(rowStart(i)), i.div(columns)),
  );
  await expectAll(await ctx.reduce(x, ops.sum(), { shape, axis: 0, out: out.subarray(0, columns) }), (i) =>
    down(i, rows),
  );
});

it('works on segments', async () => {
  const offsets = await ctx.alloc('u32', LENGTH / 17 + 1);
  await ctx.map(offsets, (_, i) => i.mul(17), { out: offsets });
  await expectAll(await ctx.reduce(x, ops.sum(), { offsets, out: out.subarray(0, LENGTH / 17) }), (i) =>
    before(i.add(1).mul(17)).sub(before(i.mul(17))),
  );
  await expectAll(await ctx.scan(x, WRAPPING, { offsets, exclusive: true, out }), (i) =>
    before(i).sub(before(i.div(17).mul(17))),
  );
});

it('votes and selects', async () => {
  const positions = await ctx.indices(x, (v) => v.eq(2), { out });
  expect(positions.length).toBe(2 ** 30);
  await expectAll(positions, (i) => i.mul(4).add(2));
  const words = await ctx.vote.ballot(x, (v) => v.eq(2), { out: out.subarray(0, 2 ** 27) });
  await expectAll(words, (i) => i.bitAnd(0).add(0x4444_4444));
  await x.subarray(LENGTH - 1, LENGTH).write(Uint8Array.of(9));
  expect(await ctx.vote.findIndex(x, (v) => v.eq(9))).toBe(LENGTH - 1);
});
