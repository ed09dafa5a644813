// Several operators in one call.
import { type Context, ops } from '@upsweep/core';

interface Summary {
  count: number;
  mean: number;
  std: number;
  quartiles: { lower: number; median: number; upper: number };
}

interface Trailing {
  high: Float64Array;
  volume: Int32Array;
  vwap: Float64Array;
}

// #region summary
export function summarize(ctx: Context, column: Float64Array): Promise<Summary> {
  const quartiles = { lower: ops.quantile(0.25), median: ops.median(), upper: ops.quantile(0.75) };
  return ctx.reduce(column, { count: ops.count(), mean: ops.mean(), std: ops.std(), quartiles }, { skipNaN: true });
}
// #endregion summary

// #region of
export function lastHundredTrades(ctx: Context, price: Float64Array, size: Int32Array): Promise<Trailing> {
  return ctx.pool(
    { price, size },
    {
      high: ops.max().of((trade) => trade.price),
      volume: ops.sum().of((trade) => trade.size),
      vwap: ops.weightedMean().of((trade) => ({ a: trade.price, b: trade.size.to('f64') })),
    },
    { window: 100, padding: 'causal' },
  );
}
// #endregion of
