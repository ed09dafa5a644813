// The fixtures hold states as released. They are never regenerated: every later release must merge them.
import { readFileSync } from 'node:fs';
import { createContext, defineOperator, ops } from '@upsweep/core';
import { expect, it } from 'vitest';
import { reference } from './support/reference-backend';
import { chunkOf, chunksIn, MAPS, OWN_OPERATORS } from './support/state-samples';

const ctx = await createContext({ backend: reference() });
const stored = [1, 3].flatMap((version) =>
  JSON.parse(readFileSync(new URL(`./fixtures/states-v${version}.json`, import.meta.url), 'utf8')),
);
const RECORD = { peak: ops.argmax(), more: { mean: ops.mean().of(MAPS.doubled) } };

/** Floats may differ in their last bits, since the parts are grouped in another way. */
function near(result) {
  if (ArrayBuffer.isView(result)) return result;
  if (typeof result === 'object') return Object.fromEntries(Object.entries(result).map(([k, v]) => [k, near(v)]));
  if (typeof result === 'bigint' || !Number.isFinite(result) || Number.isInteger(result)) return result;
  return expect.closeTo(result, 5 - Math.ceil(Math.log10(Math.abs(result))));
}

it.each(stored)('merges a version $state.version state of $state.operator', async (fixture) => {
  const { name, options, dtype, map, skipNaN, groupCount, state } = fixture;
  const op =
    name in OWN_OPERATORS ? defineOperator(OWN_OPERATORS[name]) : name === 'record' ? RECORD : ops[name](options);
  const add = (accumulator, items) =>
    accumulator.add(chunkOf(dtype, items), groupCount && { groups: items.map((_, at) => at % 2) });
  const [merged, added] = [0, 1].map(() => ctx.accumulator(op, { dtype, map: MAPS[map], skipNaN, groupCount }));
  for (const accumulator of [merged, added]) await add(accumulator, [2, -1]);
  await merged.merge(state);
  for (const chunk of chunksIn(fixture)) await add(added, chunk);
  expect(await merged.result()).toEqual(near(await added.result()));
  for (const accumulator of [merged, added]) await add(accumulator, [3]);
  expect(await merged.result()).toEqual(near(await added.result()));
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
  const damaged = [
    { fields: ['40000001'] },
    { fields: [] },
    { items: 2 },
    { version: 1 },
    { version: 2 },
    { version: 4 },
    { skipNaN: true },
    { checksum: undefined },
  ].map((change) => ({ ...state, ...change }));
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
