// Spreads one reduction over many jobs, which may run on different machines and backends.
// #region example
import { type Context, ops } from '@upsweep/core';

/** A job reduces its share of the data to a short piece of JSON. */
export async function runJob(
  ctx: Context,
  chunks: AsyncIterable<Float64Array> | Iterable<Float64Array>,
): Promise<string> {
  const std = ctx.accumulator(ops.std(), { dtype: 'f64' });
  for await (const chunk of chunks) await std.add(chunk);
  return JSON.stringify(await std.state());
}

/** Merge in the order of the data. A damaged state, or one of another operator, is refused. */
export async function finishJobs(ctx: Context, states: readonly string[]): Promise<number> {
  const std = ctx.accumulator(ops.std(), { dtype: 'f64' });
  for (const state of states) await std.merge(JSON.parse(state));
  return std.result();
}
// #endregion example
