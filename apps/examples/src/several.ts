// Several operators in one call.
import { type Context, ops } from '@upsweep/core';

interface Trailing {
  high: Float64Array;
  volume: Int32Array;
  vwap: Float64Array;
}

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
