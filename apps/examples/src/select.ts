// `compact`, `indices`, `partition` and `runs`: picking items out, in order.
import { type Context, ops } from '@upsweep/core';

// #region compact
export async function frosts(
  ctx: Context,
  celsius: Float32Array,
): Promise<{ readings: Float32Array; positions: Uint32Array }> {
  return {
    readings: await ctx.compact(celsius, (reading) => reading.lt(0)),
    positions: await ctx.indices(celsius, (reading) => reading.lt(0)),
  };
}
// #endregion compact

// #region partition
export async function splitAt(
  ctx: Context,
  items: Int32Array,
  pivot: number,
): Promise<{ below: Int32Array; rest: Int32Array }> {
  const { values, count } = await ctx.partition(items, (item) => item.lt(pivot));
  return { below: values.subarray(0, count), rest: values.subarray(count) };
}
// #endregion partition

// #region runs
/** The orders are sorted by customer. */
export async function spentByCustomer(
  ctx: Context,
  customers: Uint32Array,
  cents: Int32Array,
): Promise<{ customers: Uint32Array; totals: Float64Array }> {
  const { keys, offsets } = await ctx.runs(customers);
  return { customers: keys, totals: await ctx.reduce(cents, ops.sum(), { offsets }) };
}
// #endregion runs
