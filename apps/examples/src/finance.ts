// Two indicators of a price series.
// #region drawdown
import { type Context, ops } from '@upsweep/core';

/** The deepest fall from an earlier peak, as a share of that peak, and the day on which it bottomed out. */
export async function maxDrawdown(ctx: Context, prices: Float64Array): Promise<{ value: number; index: number }> {
  const peaks = await ctx.scan(prices, ops.max());
  return ctx.reduce({ price: prices, peak: peaks }, ops.argmax(), { map: (v) => v.peak.sub(v.price).div(v.peak) });
}
// #endregion drawdown

// #region bollinger
type Bands = Record<'lower' | 'middle' | 'upper', Float32Array>;

/** The bands are NaN until the first window is full. */
export async function bollingerBands(ctx: Context, prices: Float32Array, window = 20, width = 2): Promise<Bands> {
  const rolling = { window, padding: 'causal', minCount: window } as const;
  const middle = await ctx.pool(prices, ops.mean(), rolling);
  const std = await ctx.pool(prices, ops.std({ ddof: 0 }), rolling);
  const { lower, upper } = await ctx.map({ middle, std }, (v) => ({
    lower: v.middle.sub(v.std.mul(width)),
    upper: v.middle.add(v.std.mul(width)),
  }));
  return { lower, middle, upper };
}
// #endregion bollinger
