// An integral image gives the sum of any rectangle from four look-ups.
// #region example
import { type Context, ops } from '@upsweep/core';

export async function integralImage(ctx: Context, gray: Uint8Array, width: number, height: number) {
  const shape = [height, width];
  const sums = await ctx.scan(gray, ops.sum(), { shape, axis: 1 }); // bytes widen to u32
  await ctx.scan(sums, ops.sum(), { shape, axis: 0, out: sums });

  const before = (x: number, y: number): number => (x && y ? sums[(y - 1) * width + x - 1]! : 0);
  /** The sum over `left <= x < right` and `top <= y < bottom`. The prefixes may wrap: the differences undo that. */
  return (left: number, top: number, right: number, bottom: number): number =>
    (before(right, bottom) - before(left, bottom) - before(right, top) + before(left, top)) >>> 0;
}
// #endregion example
