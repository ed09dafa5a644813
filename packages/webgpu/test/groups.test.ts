// The table kernels, at sizes where slots start afresh and where places share a slot.
import { type Context, createContext, defineOperator, NO_INDEX, ops } from '@upsweep/core';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { SOFTWARE } from '../src/tuning';
import { firstDifference, noise, testPlugin } from './support';

let ctx: Context;
beforeAll(async () => {
  ctx = await createContext({ backend: testPlugin({ ...SOFTWARE, groups: { ...SOFTWARE.groups, chain: 3 } }) });
});
afterAll(() => ctx.dispose());

/** It does not commute, and its float keeps the chains short. */
const hash = defineOperator({
  name: 'hash',
  input: 'u32',
  state: { scale: 'u32', value: 'u32', count: 'f32' },
  identity: { scale: 1, value: 0, count: 0 },
  lift: (x) => ({ scale: 31, value: x, count: 1 }),
  combine: (left, right) => ({
    scale: left.scale.mul(right.scale),
    value: left.value.mul(right.scale).add(right.value),
    count: left.count.add(right.count),
  }),
  finish: (state) => state.value.add(state.count.to('u32')),
});

/** Half of the items are in group 1, and a few in none. */
function lopsided(length: number, count: number): Uint32Array {
  return Uint32Array.from({ length }, (_, at) =>
    at % 97 ? (noise(at) % 2 ? 1 : (noise(at) >>> 8) % count) : NO_INDEX,
  );
}

it.each([2, 128, 700])('keeps the order within each of %i groups', async (groupCount) => {
  const x = Uint32Array.from({ length: 30_001 }, (_, at) => noise(~at));
  const groups = lopsided(x.length, groupCount);
  const [hashes, counts] = [new Uint32Array(groupCount), new Uint32Array(groupCount)];
  groups.forEach((group, at) => {
    if (group === NO_INDEX) return;
    hashes[group] = Math.imul(hashes[group]!, 31) + x[at]!;
    counts[group]!++;
  });
  const wanted = hashes.map((value, group) => value + counts[group]!);
  expect(firstDifference(await ctx.reduce(x, hash, { groups, groupCount }), wanted)).toBe(-1);
});

it('names the first group that is out of range', async () => {
  const groups = lopsided(5000, 10).fill(10, 4321);
  await expect(ctx.reduce(groups, hash, { groups, groupCount: 10 })).rejects.toThrow('groups[4321] is 10');
});

it('tallies more groups than any table holds, with no sort', async () => {
  const groupCount = 100_000;
  const x = Float32Array.from({ length: 30_001 }, (_, at) => (noise(~at) | 0) / 7);
  const groups = lopsided(x.length, groupCount);
  const [greatest, counts] = [new Float32Array(groupCount).fill(-Infinity), new Uint32Array(groupCount)];
  groups.forEach((group, at) => {
    if (group === NO_INDEX) return;
    greatest[group] = Math.max(greatest[group]!, x[at]!);
    counts[group]!++;
  });
  const options = { groups, groupCount };
  expect(firstDifference(await ctx.reduce(x, ops.max(), { ...options, fill: -Infinity }), greatest)).toBe(-1);
  expect(firstDifference(await ctx.reduce(x, ops.count(), options), counts)).toBe(-1);
  expect(await ctx.source('reduce', x, ops.count(), options)).not.toContain('fn digit_of');
});
