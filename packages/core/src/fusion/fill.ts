// What stands in a place that has no value.
import { type DType, isFloat, widened } from '../base/dtypes';
import { invalid } from '../base/errors';
import { cast } from '../ir/storage';
import { constant, type Term } from '../ir/term';

/** For each field of a result, the `fill` that the user gave, as a store of its dtype takes it. */
export type Fill = readonly (number | bigint | undefined)[];

/** The same for the calls that move items. */
export interface Blanks {
  /** For each output. Where there are none, a place with no value is a fault. */
  readonly bits: readonly (bigint | undefined)[];
  readonly error: () => Error;
}

/** What a store takes for NaN, or for an integer 0. */
export function blankOf(dtype: DType): Term {
  return cast(constant(widened(dtype), isFloat(dtype) ? NaN : 0), dtype).stored;
}

/** `why` is a sentence, less its full stop, that says which place has no value. */
export function missingFill(why: string, dtype: DType): Error {
  return invalid(
    `${why}, and ${dtype} has no NaN to stand for it. Say what does with the option fill, as in { fill: 0 }.`,
  );
}
