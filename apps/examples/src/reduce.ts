// `reduce`: one value for an array, or one for each row or segment.
import { type Context, ops } from '@upsweep/core';

// #region whole
export async function summarize(
  ctx: Context,
  readings: Float32Array,
): Promise<{ mean: number; peak: number; peakAt: number }> {
  const mean = await ctx.reduce(readings, ops.mean(), { skipNaN: true });
  const peak = await ctx.reduce(readings, ops.argmax(), { skipNaN: true });
  return { mean, peak: peak.value, peakAt: peak.index };
}
// #endregion whole

// #region axis
export function columnTotals(ctx: Context, table: Float32Array, rows: number, columns: number): Promise<Float32Array> {
  return ctx.reduce(table, ops.sum(), { shape: [rows, columns], axis: 0 });
}
// #endregion axis

// #region exact
/** The same bits on every backend, in any order of the items. */
export function balance(ctx: Context, amounts: Float64Array): Promise<number> {
  return ctx.reduce(amounts, ops.sum({ exact: true }));
}
// #endregion exact
