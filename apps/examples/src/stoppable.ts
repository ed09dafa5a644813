// A long call that shows its progress and can be stopped.
// #region example
import { type Context, ops, UpsweepError } from '@upsweep/core';

/** Gives nothing if the user stopped it. The context works on either way. */
export async function stoppableSum(
  ctx: Context,
  x: Float32Array,
  signal: AbortSignal,
  show: (share: number) => void,
): Promise<number | undefined> {
  try {
    return await ctx.reduce(x, ops.sum(), { signal, onProgress: (done, total) => show(total ? done / total : 1) });
  } catch (error) {
    if (error instanceof UpsweepError && error.code === 'aborted') return undefined;
    throw error;
  }
}
// #endregion example
