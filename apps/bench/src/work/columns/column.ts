// An input whose every item is known without holding the array, so that a result of any size can be checked.
import type { Context, Expr } from '@upsweep/core';
import { call, type OnDevice } from '../../base/calls';
import type { DType, HostArray } from '../../base/dtypes';

export interface Column {
  /** Equal for columns that hold the same items. */
  readonly name: string;
  readonly dtype: DType;
  readonly length: number;
  at(index: number): number;
  toHost(): HostArray;
  writeTo(array: OnDevice, ctx: Context): Promise<unknown>;
}

/** Computes a column where it is used, which is far quicker than an upload. */
export function writeFormula(
  array: OnDevice,
  ctx: Context,
  formula: (index: Expr<'u32'>) => unknown,
): Promise<unknown> {
  return call(ctx, 'map', array, (_: unknown, index: Expr<'u32'>) => formula(index), { out: array });
}

/** The `u32` numbers from `first` on. */
export function counting(first: number, length: number): Column {
  return {
    name: `counting ${first} ${length}`,
    dtype: 'u32',
    length,
    at: (index) => first + index,
    toHost: () => new Uint32Array(length).map((_, index) => first + index),
    writeTo: (array, ctx) => writeFormula(array, ctx, (index) => index.add(first)),
  };
}

/** The first place below `length` where `reached` holds, or `length`. From there on it must always hold. */
export function firstWhere(length: number, reached: (place: number) => boolean): number {
  let [low, high] = [0, length];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (reached(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
