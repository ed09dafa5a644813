import { type DType, storageOf } from '../base/dtypes';
import { assemble, type Layout } from '../base/fields';
import { buildFn } from '../ir/build';
import { evaluate } from '../ir/evaluate';
import { decode } from '../ir/storage';
import type { Scalar } from '../ir/types';

/** A result as a JS value, from what is stored for each field. */
export function toValue({ names, dtypes }: Layout, stored: readonly Scalar[]): unknown {
  const values = dtypes.map((dtype: DType, field) =>
    storageOf(dtype) === dtype
      ? stored[field]!
      : evaluate(
          buildFn(['u32'], ([bits]) => [decode(dtype, bits!)]),
          [stored[field]!],
        )[0]!,
  );
  return assemble(names, values);
}
