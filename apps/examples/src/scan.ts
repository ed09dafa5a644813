// `scan`: a running result for each item.
import { type Context, ops } from '@upsweep/core';

// #region offsets
/** Counts of [2, 0, 3] become [0, 2, 2, 5]: where each list starts, and where the last one ends. */
export function offsetsOf(ctx: Context, counts: Uint32Array): Promise<Uint32Array> {
  return ctx.scan(counts, ops.sum(), { exclusive: true, total: true });
}
// #endregion offsets

// #region fill
/** Each NaN takes the last reading before it. */
export function fillForward(ctx: Context, readings: Float32Array): Promise<Float32Array> {
  return ctx.scan(readings, ops.last(), { skipNaN: true });
}
// #endregion fill

// #region returns
/** return[t] = reward[t] + discount[t] * return[t + 1] */
export function discountedReturns(ctx: Context, rewards: Float32Array, discounts: Float32Array): Promise<Float32Array> {
  return ctx.scan({ a: discounts, b: rewards }, ops.linearRecurrence(), { reverse: true });
}
// #endregion returns
