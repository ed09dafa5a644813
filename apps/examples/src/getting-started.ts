// A first script: open a backend, and run each of the main primitives once.
// #region example
import { createContext, ops, registerBackend } from '@upsweep/core';
import { cpu } from '@upsweep/cpu';
import { webgpu } from '@upsweep/webgpu';

registerBackend(webgpu(), cpu());
const ctx = await createContext(); // the first backend that opens

const prices = Float32Array.of(3, 1, 7, 2, 4, 9);

console.log(await ctx.reduce(prices, ops.sum())); // 26
console.log(await ctx.scan(prices, ops.sum())); // [3, 4, 11, 13, 17, 26]
console.log(await ctx.pool(prices, ops.max(), { window: 3 })); // [7, 7, 7, 9]
console.log(await ctx.vote.any(prices, (price) => price.gt(8))); // true
console.log(await ctx.compact(prices, (price) => price.gt(3))); // [7, 4, 9]

await ctx.dispose();
// #endregion example
