// `gather`, `scatter`, `shift` and `searchSorted`: reading and writing by position.
import type { Context } from '@upsweep/core';

// #region gather
/** `table` has a row of `width` numbers for each token. */
export function embed(ctx: Context, table: Float32Array, width: number, tokens: Uint32Array): Promise<Float32Array> {
  return ctx.gather(table, tokens, { shape: [table.length / width, width], axis: 0 });
}
// #endregion gather

// #region scatter
/** A symbol that has not traded gets NaN. */
export function latestPrices(
  ctx: Context,
  prices: Float64Array,
  symbols: Uint32Array,
  symbolCount: number,
): Promise<Float64Array> {
  return ctx.scatter(prices, symbols, { length: symbolCount, fill: NaN });
}
// #endregion scatter

// #region shift
export async function dailyChanges(ctx: Context, today: Float64Array): Promise<Float64Array> {
  const yesterday = await ctx.shift(today, 1);
  return ctx.map({ today, yesterday }, (day) => day.today.sub(day.yesterday));
}
// #endregion shift

// #region search
/** How many of the rising `thresholds` each income reaches. */
export function taxBands(ctx: Context, thresholds: Int32Array, incomes: Float64Array): Promise<Uint32Array> {
  return ctx.searchSorted(thresholds, incomes, { side: 'right' });
}
// #endregion search
