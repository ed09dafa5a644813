// `sort`, `argsort`, `topK` and quantiles.
import { type Context, ops } from '@upsweep/core';

// #region sort
/** By day, and within a day by price. Trades that tie keep their order. */
export function sortTrades(
  ctx: Context,
  { day, price, size }: { day: Int32Array; price: Float64Array; size: Uint32Array },
): Promise<{ keys: { day: Int32Array; price: Float64Array }; values: Uint32Array }> {
  return ctx.sort({ day, price }, { values: size });
}
// #endregion sort

// #region argsort
export async function leaderboard(ctx: Context, scores: Float32Array, names: string[]): Promise<string[]> {
  const order = await ctx.argsort(scores, { descending: true });
  return Array.from(order, (player) => names[player]!);
}
// #endregion argsort

// #region top-k
/** `distances` has a row for each query. The result has five columns of each row, nearest first. */
export async function fiveNearest(ctx: Context, distances: Float32Array, shape: number[]): Promise<Uint32Array> {
  const { index } = await ctx.topK(distances, { k: 5, smallest: true, shape });
  return index;
}
// #endregion top-k

// #region quantiles
export async function latencies(ctx: Context, milliseconds: Float32Array): Promise<{ typical: number; p99: number }> {
  return {
    typical: await ctx.reduce(milliseconds, ops.median(), { skipNaN: true }),
    p99: await ctx.reduce(milliseconds, ops.quantile(0.99, { method: 'higher' }), { skipNaN: true }),
  };
}
// #endregion quantiles
