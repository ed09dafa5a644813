// Works on an Apache Arrow vector where it lies, with its validity bitmap as the mask.
// #region example
import { type Context, maskFromBitmap, ops } from '@upsweep/core';
import type { Data, Float64, Vector } from 'apache-arrow';

/** Slicing moves a chunk's values but not its bitmap, whose first bit is then at `offset`. */
function unwrap({ values, nullBitmap, offset, length }: Data<Float64>): { values: Float64Array; mask: Uint32Array } {
  return { values: values.subarray(0, length), mask: maskFromBitmap(nullBitmap ?? new Uint8Array(), offset, length) };
}

export async function meanOfValid(ctx: Context, vector: Vector<Float64>): Promise<number> {
  const mean = ctx.accumulator(ops.mean(), { dtype: 'f64' });
  for (const { values, mask } of vector.data.map(unwrap)) await mean.add(await ctx.compact(values, { mask }));
  return mean.result();
}

/** One array for each chunk of the vector. A null repeats the highest value before it in its chunk. */
export function runningHighs(ctx: Context, vector: Vector<Float64>): Promise<Float64Array[]> {
  return Promise.all(vector.data.map(unwrap).map(({ values, mask }) => ctx.scan(values, ops.max(), { mask })));
}
// #endregion example
