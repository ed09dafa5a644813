// `map`: an expression of each item, as a call of its own or fused into another.
import { type Context, ops } from '@upsweep/core';

// #region call
export function speeds(ctx: Context, dx: Float32Array, dy: Float32Array): Promise<Float32Array> {
  return ctx.map({ dx, dy }, (v) => v.dx.mul(v.dx).add(v.dy.mul(v.dy)).sqrt());
}
// #endregion call

// #region fused
/** One pass, with no array of differences in between. */
export function meanAbsoluteError(ctx: Context, predicted: Float32Array, actual: Float32Array): Promise<number> {
  return ctx.reduce({ predicted, actual }, ops.mean(), { map: (v) => v.predicted.sub(v.actual).abs() });
}
// #endregion fused
