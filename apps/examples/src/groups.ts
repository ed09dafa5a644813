// Work by unsorted keys, and histograms.
import { type Context, ops } from '@upsweep/core';

// #region reduce
/** `shop` numbers each sale's shop, from 0 to `shopCount - 1`. A shop with no sale gets 0. */
export function takings(
  ctx: Context,
  amount: Float64Array,
  shop: Uint16Array,
  shopCount: number,
): Promise<Float64Array> {
  return ctx.reduce(amount, ops.sum(), { groups: shop, groupCount: shopCount });
}
// #endregion reduce

// #region scan
/** Each payment's place gets the balance of its account so far. Account numbers may be any 64-bit keys. */
export async function balances(ctx: Context, amount: Float64Array, account: BigUint64Array): Promise<Float64Array> {
  const { groups } = await ctx.group(account);
  return ctx.scan(amount, ops.sum(), { groups });
}
// #endregion scan

// #region histogram
export async function commonestRange(ctx: Context, heights: Float32Array): Promise<[low: number, high: number]> {
  const { counts, edges } = await ctx.histogram(heights, { bins: 20 });
  const { index } = await ctx.reduce(counts, ops.argmax());
  return [edges[index]!, edges[index + 1]!];
}
// #endregion histogram

// #region summary
/** NaN marks a missing value. */
export function describe(ctx: Context, column: Float64Array): Promise<Record<string, number>> {
  const quartiles = { lower: ops.quantile(0.25), median: ops.median(), upper: ops.quantile(0.75) };
  return ctx.reduce(column, { count: ops.count(), mean: ops.mean(), std: ops.std(), ...quartiles }, { skipNaN: true });
}
// #endregion summary
