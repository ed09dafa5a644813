// Rows of a host array go through the cache a tile at a time, by the same tasks as those of a device array.
import { createContext, ops } from '@upsweep/core';
import { afterAll, describe, expect, it } from 'vitest';
import { cpu } from '../src';
import { expectItems, randomFloats, randomWords } from './support';

const ctx = await createContext({ backend: cpu({ threads: 2 }) });
afterAll(() => ctx.dispose());

const CALLS = [
  ['reduce', ops.sum(), {}],
  ['reduce', ops.variance(), {}],
  ['scan', ops.sum(), {}],
  ['scan', ops.sum(), { exclusive: true, reverse: true }],
] as const;

describe.each([
  [150_001, 1],
  [50_001, 3],
  [6145, 31],
  [6145, 32],
  [301, 1000],
  [12, 16_384],
  [11, 16_385],
  [3, 70_001],
])('%i rows of %i', (rows, length) => {
  const shape = [rows, length];
  const x = randomFloats(rows * length + 1).subarray(1);
  const mask = randomWords(Math.ceil(x.length / 32));

  it('give the bits that a device array gives', async () => {
    const [resident, residentMask] = [await ctx.upload(x), await ctx.upload(mask)];
    for (const [name, op, options] of CALLS) {
      for (const masked of [false, true]) {
        const call = (input: unknown, bits: unknown) =>
          Reflect.apply(ctx[name], ctx, [input, op, { ...options, shape, mask: masked ? bits : undefined }]);
        const want = await call(resident, residentMask);
        expectItems(await call(x, mask), await want.read(), `${name} ${op.name} ${masked}`);
      }
    }
  });

  it('report progress in items, from all over the array', async () => {
    const reports: number[] = [];
    await ctx.scan(x, ops.variance(), { shape, onProgress: (done) => reports.push(done) });
    expect(reports).toEqual(reports.toSorted((a, b) => a - b));
    expect(reports.at(-1)).toBe(x.length);
    expect(reports.at(-2)).toBeGreaterThan(x.length / 2);
  });
});
