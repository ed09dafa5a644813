// Core guesses a quantile of long data from a sample. These tests watch which plans that takes.
import { createContext, ops } from '@upsweep/core';
import { afterAll, expect, it } from 'vitest';
import { cpu } from '../src';

const LENGTH = 2 ** 20 + 1;
const kinds: string[] = [];
const ctx = await createContext({
  backend: {
    name: 'watched',
    async open() {
      const backend = await cpu({ threads: 1 }).open();
      const prepare = backend.prepare.bind(backend);
      return Object.assign(backend, { prepare: (plan, reusable) => (kinds.push(plan.kind), prepare(plan, reusable)) });
    },
  },
});
afterAll(() => ctx.dispose());

/** Counting digits is the one way that scatters. */
async function expectMedian(items: Int32Array, countsDigits: boolean): Promise<void> {
  kinds.length = 0;
  expect(await ctx.reduce(items, ops.median())).toBe(items.toSorted()[LENGTH >> 1]);
  expect(kinds.includes('scatter')).toBe(countsDigits);
  const [x, out] = [await ctx.upload(items), await ctx.alloc('f64', 1)];
  (await ctx.prepare('reduce', x, ops.median(), { out })).run();
  expect(await out.read()).toEqual(Float64Array.of(items.toSorted()[LENGTH >> 1]));
}

const shuffled = Int32Array.from({ length: LENGTH }, (_, i) => Math.imul(i, 0x9e37_79b1) >> 4);

it('a sample that encloses the median spares the digits', () => expectMedian(shuffled, false));

it('a sample that misses still gives the median', async () => {
  const scrambled = (x: number): number =>
    [0x9e37_79b1, 0x85eb_ca6b].reduce((bits, odd) => Math.imul(bits ^ (bits >>> 15), odd), x + 1);
  const step = Math.ceil(Math.cbrt(LENGTH));
  const misleading = shuffled.slice();
  for (let at = 0; at < LENGTH / step; at++) misleading[at * step + (((scrambled(at) >>> 16) * step) >>> 16)] = 2 ** 30;
  await expectMedian(misleading, true);
});
