import { expect, test } from '@jest/globals';
import { createContext, ops } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { createSyncContext } from '@upsweep/cpu/sync';

test('a long sum', async () => {
  const ctx = await createContext({ backend: cpu() });
  const ones = new Float32Array(4_000_000).fill(1);
  expect(await ctx.reduce(ones, ops.sum())).toBe(4_000_000);
  expect((await (await ctx.scan(await ctx.upload(ones), ops.sum())).read()).at(-1)).toBe(4_000_000);
  await ctx.dispose();
});

test('a short scan', () => {
  expect(createSyncContext().scan([3, 1, 7], ops.sum())).toEqual(Float64Array.of(3, 4, 11));
});
