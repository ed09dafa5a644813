// Calls that return their results at once.
// #region example
import { ops } from '@upsweep/core';
import { createSyncContext } from '@upsweep/cpu/sync';

const ctx = createSyncContext();

export function steadiestFirst(series: readonly Float64Array[]): Float64Array[] {
  const spreads = new Map(series.map((x) => [x, ctx.reduce(x, ops.std(), { skipNaN: true })]));
  return [...series].sort((a, b) => spreads.get(a)! - spreads.get(b)!);
}
// #endregion example
