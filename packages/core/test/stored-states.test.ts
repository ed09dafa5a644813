// The fixture holds states as released. It is never regenerated: every later release must merge them.
import { readFileSync } from 'node:fs';
import { createContext, defineOperator, ops } from '@upsweep/core';
import { expect, it } from 'vitest';
import { reference } from './support/reference-backend';

const ctx = await createContext({ backend: reference() });
const stored = JSON.parse(readFileSync(new URL('./fixtures/states-v1.json', import.meta.url), 'utf8'));

const longest = defineOperator({
  name: 'longest',
  input: 'f32',
  state: { size: 'f32', items: 'u64' },
  identity: { size: 0, items: 0n },
  lift: (x) => ({ size: x.abs(), items: 1n }),
  combine: (l, r) => ({ size: r.size.gt(l.size).select(r.size, l.size), items: l.items.add(r.items) }),
});
const ARRAYS = { f32: Float32Array, f64: Float64Array, i32: Int32Array };

it.each(stored)('merges a version 1 state of $state.operator', async ({ name, options, dtype, state }) => {
  const op = name === 'longest' ? longest : ops[name](options);
  const paired = typeof dtype === 'object';
  const data = (...items) =>
    paired ? { a: Float32Array.from(items), b: Float32Array.from(items) } : ARRAYS[dtype].from(items);
  const [merged, added] = [0, 1].map(() => ctx.accumulator(op, { dtype }));
  for (const accumulator of [merged, added]) await accumulator.add(data(2, -1));
  await merged.merge(state);
  await added.add(data(3, -8, 5, 4));
  expect(await merged.result()).toEqual(await added.result());
});

it('refuses damaged and foreign states, and keeps its own', async () => {
  const accumulator = ctx.accumulator(ops.sum(), { dtype: 'f32' });
  await accumulator.add(Float32Array.of(2));
  const state = await accumulator.state();
  const foreign = await Promise.all(
    [ctx.accumulator(ops.max(), { dtype: 'f32' }), ctx.accumulator(ops.sum(), { dtype: 'f64' })].map((other) =>
      other.state(),
    ),
  );
  const damaged = [{ fields: ['40000001'] }, { fields: [] }, { items: 2 }, { version: 2 }, { checksum: undefined }].map(
    (change) => ({ ...state, ...change }),
  );
  for (const bad of [...foreign, ...damaged, JSON.stringify(state), null]) {
    await expect(accumulator.merge(bad)).rejects.toMatchObject({ code: 'invalid-argument' });
  }
  expect(await accumulator.result()).toBe(2);
});

it.each([ops.count(), ops.argmax()])('rejects rather than wrap the u32 of $name', async (op) => {
  const accumulator = ctx.accumulator(op, { dtype: 'f32' });
  await accumulator.add(Float32Array.of(1));
  for (let doubling = 0; doubling < 31; doubling++) await accumulator.merge(await accumulator.state());
  await expect(accumulator.merge(await accumulator.state())).rejects.toThrow('4294967296');
  expect((await accumulator.state()).items).toBe(2 ** 31);
});
