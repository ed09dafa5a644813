// Draws millions of points as one vertical line a pixel, so that no spike is lost.
// #region example
import { type Context, type DeviceArray, ops } from '@upsweep/core';

/** Upload the series once. Each pan or zoom is then one pool over a view, and only the buckets come back. */
export async function chartBuckets(
  ctx: Context,
  series: DeviceArray<'f32'>,
  from: number,
  to: number,
  pixels: number,
): Promise<{ size: number; min: Float32Array; max: Float32Array }> {
  const size = Math.ceil((to - from) / pixels);
  const buckets = await ctx.pool(series.subarray(from, to), ops.extent(), { window: size, stride: size, ceil: true });
  const [min, max] = await Promise.all([buckets.min.read(), buckets.max.read()]);
  buckets.min.dispose();
  buckets.max.dispose();
  return { size, min, max };
}
// #endregion example
