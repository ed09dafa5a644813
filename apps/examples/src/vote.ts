// Votes: questions about which items pass a test.
import { type Condition, type Context, type Expr, ops } from '@upsweep/core';

// #region questions
export async function checkLimit(
  ctx: Context,
  pressures: Float32Array,
  limit: number,
): Promise<{ any: boolean; count: number; first: number }> {
  const tooHigh = (pressure: Expr<'f32'>): Condition => pressure.gt(limit);
  return {
    any: await ctx.vote.any(pressures, tooHigh),
    count: await ctx.vote.count(pressures, tooHigh),
    first: await ctx.vote.findIndex(pressures, tooHigh),
  };
}
// #endregion questions

// #region ballot
/** A ballot of one column is a mask for another. */
export async function spentIn(ctx: Context, region: number, regions: Uint8Array, cents: Int32Array): Promise<number> {
  const mask = await ctx.vote.ballot(regions, (each) => each.eq(region));
  return ctx.reduce(cents, ops.sum(), { mask });
}
// #endregion ballot
