// A sparse matrix times a vector. The work is shared out by entries, so a few dense rows do not hold it up.
// #region example
import { type Context, ops } from '@upsweep/core';

/** Compressed sparse rows: row `r` has the entries from `rowOffsets[r]` up to `rowOffsets[r + 1]`. */
export interface CsrMatrix {
  readonly values: Float32Array;
  readonly columns: Uint32Array;
  readonly rowOffsets: Uint32Array;
}

export function multiply(ctx: Context, matrix: CsrMatrix, vector: Float32Array): Promise<Float32Array> {
  // Upsweep has no gather, so the vector's entries are looked up here.
  const factors = Float32Array.from(matrix.columns, (column) => vector[column]!);
  return ctx.reduce({ a: matrix.values, b: factors }, ops.dot(), { offsets: matrix.rowOffsets });
}
// #endregion example
