// Calls at the limits that the manual states, and on unusual host arrays.
import { createContext, ops } from '@upsweep/core';
import { afterAll, expect, it } from 'vitest';
import { cpu } from '../src';
import { createSyncContext } from '../src/sync';
import { expectItems, randomFloats } from './support';

const ctx = await createContext({ backend: cpu({ threads: 2 }) });
afterAll(() => ctx.dispose());

const recordOf = (count, columnOf) =>
  Object.fromEntries(Array.from({ length: count }, (_, k) => [`c${k}`, columnOf(k)]));

it.each([Float32Array, Float64Array])('compacts and maps 999 columns of %o', async (Type) => {
  const columns = recordOf(999, (k) => Type.from({ length: 41 }, (_, i) => i + 100 * k));
  const kept = await ctx.compact(columns, (v) => v.c0.mod(3).eq(0));
  const turned = await ctx.map(columns, (v) => recordOf(999, (k) => v[`c${998 - k}`].neg()));
  for (let k = 0; k < 999; k++) {
    expectItems(
      kept[`c${k}`],
      columns[`c${k}`].filter((_, i) => i % 3 === 0),
    );
    expectItems(
      turned[`c${k}`],
      columns[`c${998 - k}`].map((x) => -x),
    );
  }
});

it('takes 300 exponentials and logarithms in a row on f64', async () => {
  const x = Float64Array.of(0.5, 1, 2, 3, 4);
  const map = (v) => Array.from({ length: 300 }).reduce((value) => value.exp().log(), v);
  (await ctx.map(x, map)).forEach((got, i) => expect(got).toBeCloseTo(x[i], 11));
  expect(await ctx.reduce(x, ops.sum(), { map })).toBeCloseTo(10.5, 11);
});

it.each([
  [Float32Array, 3, 100],
  [Float64Array, 10, 150],
  [Uint8Array, 7, 1000],
  [Float32Array, 300, 5000],
])('reads the right items of %o under windows of %i that are %i apart', async (Type, window, stride) => {
  const x = Type.from(randomFloats(700_003), (v) => (v + 1) * 99).subarray(3);
  const resident = await ctx.upload(x);
  for (const padding of [
    [0, 0],
    [2, 2],
  ]) {
    const options = { window, stride, padding };
    const want = await (await ctx.pool(resident, ops.sum(), options)).read();
    expectItems(await ctx.pool(x, ops.sum(), options), want);
    const places = await (await ctx.pool(resident, ops.argmax(), options)).index.read();
    expectItems((await ctx.pool(x, ops.argmax(), options)).index, places);
  }
});

it('stops a vote on equality soon after an item differs, wherever that is', async () => {
  const length = 2_000_000;
  for (const at of [0, 5, 2 ** 15 - 1, 2 ** 15, 100_000, length - 1]) {
    const x = new Float32Array(length).fill(7).fill(8, at, at + 1);
    const reports = [];
    expect(await ctx.vote.equal(x, { onProgress: (done) => reports.push(done) })).toBe(false);
    expect(Math.max(0, ...reports.slice(0, -1))).toBeLessThanOrEqual(3 * at);
  }
  const halves = new Float32Array(length).fill(NaN, 0, 2 ** 15);
  expect(await ctx.vote.equal(halves)).toBe(false);
  expect(await ctx.vote.equal(halves, { skipNaN: true })).toBe(true);
  expect(
    await ctx.vote.equal(halves, (v, index) =>
      index
        .lt(2 ** 15)
        .or(v.isNaN())
        .and(index.ge(2 ** 15)),
    ),
  ).toBe(true);
});

it('stops a long call on a device array at its signal, and works on', async () => {
  const [x, out] = [await ctx.alloc('f64', 1 << 24), await ctx.alloc('f64', 1 << 24)];
  const slow = (v) => Array.from({ length: 20 }).reduce((value) => value.exp().log(), v.add(1));
  const controller = new AbortController();
  const call = ctx.map(x, slow, { out, signal: controller.signal });
  while (!out.view()[0]) await new Promise(setImmediate);
  controller.abort();
  await expect(call).rejects.toMatchObject({ code: 'aborted' });
  expect(await ctx.vote.all(out)).toBe(false);
});

it('gives a synchronous call the bits of an awaited one, and throws its errors', async () => {
  const sync = createSyncContext();
  for (const x of [randomFloats(200), randomFloats(1_000_001)]) {
    expect(sync.reduce(x, ops.std())).toBe(await ctx.reduce(x, ops.std()));
    expectItems(sync.scan(x, ops.sum()), await ctx.scan(x, ops.sum()));
    expectItems(sync.pool(x, ops.median(), { window: 50 }), await ctx.pool(x, ops.median(), { window: 50 }));
  }
  expect(() => sync.scan(Int32Array.of(2 ** 31 - 1, 1), ops.sum())).toThrow(/does not fit i32/);
});
