// A first script: open a backend, and run some of the main primitives once.
// #region example
import { createContext, ops } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';

const ctx = await createContext({ backend: cpu() });
const prices = Float32Array.of(3, 1, 8, 3, 4, 5);

console.log(await ctx.reduce(prices, ops.sum())); // 24
console.log(await ctx.scan(prices, ops.sum())); // cumulative sum: 3, 4, 12, 15, 19, 24
console.log(await ctx.pool(prices, ops.mean(), { window: 3 })); // moving average: 4, 4, 5, 4
console.log(await ctx.compact(prices, (price) => price.gt(3))); // filter: 8, 4, 5
console.log(await ctx.sort(prices)); // 1, 3, 3, 4, 5, 8

await ctx.dispose();
// #endregion example
