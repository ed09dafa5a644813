// Branching in a traced function: a mistake that is refused, and its cure.
import type { Context } from '@upsweep/core';

// #region wrong
/** Rejects: an expression is an object, so `v || 1` would always be `v`. */
export function zerosToOnesWrongly(ctx: Context, x: Int32Array): Promise<Int32Array> {
  return ctx.map(x, (v) => v || 1);
}
// #endregion wrong

// #region right
export function zerosToOnes(ctx: Context, x: Int32Array): Promise<Int32Array> {
  return ctx.map(x, (v) => v.eq(0).select(1, v));
}
// #endregion right
