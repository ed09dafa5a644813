// Columns in host memory that are no typed array.
import { checkArity } from '../base/arity';
import type { DType, HostArrays } from '../base/dtypes';
import { type Column, hostItems, slice } from '../execute/column';
import { checkRange } from './host';
import { refuseNulls } from './nulls';

/**
 * A column in host memory, as `columns` and `fromArrow` give it: a view that copies nothing. It serves wherever a typed
 * array is read, and a field of records also as `out`.
 */
export class HostColumn<D extends DType = DType> {
  readonly dtype: D;
  readonly length: number;
  /**
   * Its buffer is `Chunked`.
   * @internal
   */
  readonly column: Column;
  // Keeps other things with a dtype and a length from passing for one of these.
  declare private readonly brand: never;

  /** @internal */
  constructor(dtype: D, column: Column) {
    this.dtype = dtype;
    this.length = column.length;
    this.column = column;
  }

  /** @internal */
  get [Symbol.toStringTag](): string {
    return 'host column';
  }

  /** A view of some of the items, as a typed array's `subarray` gives. */
  subarray(...args: [begin?: number, end?: number]): HostColumn<D> {
    return new HostColumn(this.dtype, slice(this.column, ...checkRange(args, this.length)));
  }

  /** A copy of the items, none of which may be null. */
  toArray(...args: []): HostArrays[D] {
    checkArity('toArray', args, 0);
    refuseNulls(this.column, 'This column');
    return hostItems(this.column) as HostArrays[D];
  }
}
