// `pool`: one result for each window.
import { type Context, ops, poolShape } from '@upsweep/core';

// #region rolling
/** The highest of each price and the `window - 1` before it. */
export function rollingHigh(ctx: Context, prices: Float32Array, window: number): Promise<Float32Array> {
  return ctx.pool(prices, ops.max(), { window, padding: 'causal' });
}
// #endregion rolling

// #region layer
/** Halves the height and the width of an NCHW tensor. */
export async function maxPool(
  ctx: Context,
  tensor: Float32Array,
  shape: number[],
): Promise<{ data: Float32Array; shape: number[] }> {
  const windows = { window: [2, 2], stride: 2 } as const;
  return { data: await ctx.pool(tensor, ops.max(), { shape, ...windows }), shape: poolShape(shape, windows) };
}
// #endregion layer
