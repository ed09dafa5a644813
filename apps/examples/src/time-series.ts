// Windows over time, and other work on series that come at uneven times.
import { type Context, NO_INDEX, ops } from '@upsweep/core';

// #region mean
/** `time` is in nanoseconds. */
export function meanOfLastSecond(ctx: Context, load: Float64Array, time: BigInt64Array): Promise<Float64Array> {
  return ctx.pool(load, ops.mean(), { by: time, window: 1_000_000_000n });
}
// #endregion mean

// #region p99
/** For each request, the p99 of its host's last five minutes. `time` is in milliseconds, and rises within a host. */
export function rollingP99(
  ctx: Context,
  { latency, time, host }: { latency: Float32Array; time: Float64Array; host: Uint16Array },
): Promise<Float32Array> {
  return ctx.pool(latency, ops.quantile(0.99), { by: time, window: 300_000, groups: host });
}
// #endregion p99

// #region resample
/** Bar `k` covers `[start + k * step, start + (k + 1) * step)`. An empty one has a count of 0, and the close before it. */
export async function resample(
  ctx: Context,
  { price, time }: { price: Float64Array; time: Float64Array },
  { start, step, length }: { start: number; step: number; length: number },
): Promise<{ count: Uint32Array; close: Float64Array }> {
  const at = Float64Array.from({ length }, (_, k) => start + (k + 1) * step);
  const bar = { count: ops.count(), last: ops.last() };
  const { count, last } = await ctx.pool(price, bar, { by: time, window: step, closed: 'left', at });
  return { count, close: await ctx.scan(last, ops.last(), { skipNaN: true }) };
}
// #endregion resample

// #region as-of
/** The latest bid at or before each trade, or NaN before the first quote. Trades may be in any order. */
export async function bidAsOf(
  ctx: Context,
  quotes: { time: BigInt64Array; bid: Float64Array },
  tradeTime: BigInt64Array,
): Promise<Float64Array> {
  const quotesSoFar = await ctx.searchSorted(quotes.time, tradeTime, { side: 'right' });
  const latest = await ctx.map(quotesSoFar, (count) => count.eq(0).select(NO_INDEX, count.sub(1)));
  return ctx.gather(quotes.bid, latest);
}
// #endregion as-of

// #region change
/** The first price of each symbol gives NaN. */
export async function percentageChange(ctx: Context, price: Float64Array, symbol: Uint16Array): Promise<Float64Array> {
  const previous = await ctx.shift(price, 1, { groups: symbol });
  return ctx.map({ price, previous }, (v) => v.price.div(v.previous).sub(1).mul(100));
}
// #endregion change

// #region correlation
/** Over the last 30 days. A day on which either is missing is left out, and fewer than 10 days give NaN. */
export function rollingCorrelation(
  ctx: Context,
  { stock, market, day }: { stock: Float64Array; market: Float64Array; day: Int32Array },
): Promise<Float64Array> {
  return ctx.pool({ a: stock, b: market }, ops.correlation(), { by: day, window: 30, skipNaN: true, minCount: 10 });
}
// #endregion correlation
