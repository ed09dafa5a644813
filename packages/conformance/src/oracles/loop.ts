// An oracle is the loop that a user would write: it takes the items one by one and never merges two states.
import type { DataKind } from '../support/data';
import type { DType, Value } from '../support/dtypes';

export interface Loop {
  /** `second` is the item of the second column, if there is one. */
  add(item: Value, index: number, second: Value): void;
  /** Takes back the oldest item, which lets a long window slide. Without it, only a sample of long windows is checked. */
  drop?(item: Value, index: number, second: Value): void;
  value(field: number): Value;
  /** How far a result may be from `value`. Without it, not at all. */
  bound?(field: number): number;
}

export interface Field {
  /** Absent for a lone array. */
  readonly name?: string;
  readonly dtype: DType;
}

/** An operator on one type of input, with its oracle. */
export interface Subject {
  readonly name: string;
  readonly operator: unknown;
  readonly inputs: readonly (Field & { readonly data: DataKind })[];
  readonly outputs: readonly Field[];
  /** Set for the totals of integers that `reduce` gives as `f64`. */
  readonly widensInReduce?: boolean;
  /** Up to this `minCount`, an integer result of too few items is that of no items. Beyond it, it needs `fill`. */
  readonly needsNoFill?: number;
  loop(): Loop;
}

/** The factor of the rule for accuracy. */
export function accuracyOf(dtype: DType): number {
  return dtype === 'f64' ? 2e-14 : 1e-5;
}

/** The factor of the rule for spreads. */
export function spreadAccuracyOf(dtype: DType): number {
  return dtype === 'f64' ? 1e-12 : 1e-4;
}

/** The gap between 1 and the next float. */
export function epsilonOf(dtype: DType): number {
  return dtype === 'f64' ? 2 ** -52 : 2 ** -23;
}

/** A bound that lets 0 and -0 pass for each other, and nothing else. */
export const ANY_ZERO = 1e-300;
