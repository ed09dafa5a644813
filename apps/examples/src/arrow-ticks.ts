// From an Arrow file of ticks to bars and rolling statistics.
// #region example
import { type Context, fromArrow, ops } from '@upsweep/core';
import { tableFromIPC } from 'apache-arrow';

const MINUTE = 60_000_000_000n;

/** The file has nanosecond times in order, a dictionary of symbols, and prices and sizes that may be null. */
export async function summarize(ctx: Context, file: Uint8Array): Promise<{ bars: Bar[]; rolling: Rolling }> {
  const { time, symbol, price, size } = fromArrow(tableFromIPC(file), {
    time: 'i64',
    symbol: 'i32',
    price: 'f64',
    size: 'i32',
  });

  const minute = await ctx.map(time, (t) => t.floorDiv(MINUTE));
  const { keys, groups } = await ctx.group({ symbol, minute });
  const { open, close, volume } = await ctx.reduce(
    { price, size },
    {
      open: ops.first().of((t) => t.price),
      close: ops.last().of((t) => t.price),
      volume: ops.sum().of((t) => t.size),
    },
    { groups },
  );
  const bars = Array.from(keys.symbol, (code, bar) => ({
    symbol: symbol.dictionary![code] as string,
    minute: keys.minute[bar]!,
    open: open[bar]!,
    close: close[bar]!,
    volume: volume[bar]!,
  }));

  const lastFive = { by: time, window: 5n * MINUTE, groups: symbol };
  return { bars, rolling: await ctx.pool(price, { mean: ops.mean(), std: ops.std() }, lastFive) };
}

export type Bar = { symbol: string; minute: bigint } & Record<'open' | 'close' | 'volume', number>;
/** For each tick, over the last five minutes of its symbol. */
export type Rolling = Record<'mean' | 'std', Float64Array>;
// #endregion example
