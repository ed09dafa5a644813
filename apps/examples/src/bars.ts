// Turns trades of many symbols into bars of a minute, in two calls.
// #region example
import { type Context, ops } from '@upsweep/core';

/** In the order of time. `time` is in milliseconds. */
export type Trades = { symbol: Uint16Array; time: BigInt64Array; price: Float64Array; size: Float64Array };

export interface Bars extends Record<'open' | 'high' | 'low' | 'close' | 'volume' | 'vwap', Float64Array> {
  readonly symbol: Uint32Array;
  readonly minute: BigInt64Array;
}

/** One bar for each symbol and minute that has a trade, sorted by symbol and then by minute. */
export async function minuteBars(ctx: Context, { symbol, time, price, size }: Trades): Promise<Bars> {
  const { keys, groups } = await ctx.group(
    { symbol, time },
    { map: (trade) => ({ symbol: trade.symbol.to('u32'), minute: trade.time.floorDiv(60_000n) }) },
  );
  const bars = await ctx.reduce(
    { price, size },
    {
      open: ops.first().of((trade) => trade.price),
      high: ops.max().of((trade) => trade.price),
      low: ops.min().of((trade) => trade.price),
      close: ops.last().of((trade) => trade.price),
      volume: ops.sum().of((trade) => trade.size),
      vwap: ops.weightedMean().of((trade) => ({ a: trade.price, b: trade.size })),
    },
    { groups },
  );
  return { ...keys, ...bars };
}
// #endregion example
