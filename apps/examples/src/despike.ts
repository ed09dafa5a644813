// Takes spikes out of a series and specks out of an image, by medians.
// #region series
import { type Context, ops } from '@upsweep/core';

/** A reading that lies over `limit` from the median of the seven around it gives way to that median. */
export async function removeSpikes(ctx: Context, reading: Float32Array, limit: number): Promise<Float32Array> {
  const typical = await ctx.pool(reading, ops.median(), { window: 7, padding: 'centered', skipNaN: true });
  return ctx.map({ reading, typical }, (v) => v.reading.sub(v.typical).abs().gt(limit).select(v.typical, v.reading));
}
// #endregion series

// #region image
/** `'lower'` keeps the bytes as bytes, also at the edges, where a window has an even count. */
export function despeckle(ctx: Context, rgba: Uint8Array, height: number, width: number): Promise<Uint8Array> {
  const windows = { window: [3, 3], stride: 1, padding: 'centered' } as const;
  return ctx.pool(rgba, ops.quantile(0.5, { method: 'lower' }), { shape: [height, width, 4], axis: 0, ...windows });
}
// #endregion image
