// A rolling mean over a stream of any length. Only a chunk and a window are in memory at a time.
// #region example
import { type Context, ops } from '@upsweep/core';

/** Windows reach across the cuts between chunks, and a slow reader slows the source down. */
export function rollingMean(
  ctx: Context,
  samples: ReadableStream<Float32Array>,
  window: number,
): ReadableStream<Float32Array> {
  return samples.pipeThrough(ctx.stream.pool(ops.mean(), { window, padding: 'causal', dtype: 'f32' }));
}
// #endregion example
