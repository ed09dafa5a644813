// What `sum`, `dot` and `product` share: their options, and the types that they work in.
import { checkFlag, type Options } from '../../base/checks';
import { bitsOf, checkDType, type DType, isFloat, widened } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import type { NumberType } from '../../ir/types';
import type { Use } from '../operator';
import type { Operator } from '../types';
import type { Or } from './support';

export interface ArithmeticOptions<As extends DType = DType, Wrap extends boolean = boolean> {
  /**
   * The dtype of the result. Floats are truncated one by one to go into an integer dtype. Default: the input's, widened
   * so that small integers do not overflow.
   * @example { as: 'i64' }
   */
  readonly as?: As;
  /**
   * Lets an integer result wrap as in a typed array, rather than fail with `overflow`. Default: false.
   * @example { wrap: true }
   */
  readonly wrap?: Wrap;
}

export type Arithmetic<Input, As, Wrap> = Operator<Input, NoInfer<Or<As, Wrap extends true ? 'widened' : 'sum'>>>;

export interface Asked {
  readonly name: string;
  readonly as: DType | undefined;
  readonly wrap: boolean;
}

export function readAsked(name: string, { as, wrap }: Options): Asked {
  return {
    name,
    as: as === undefined ? undefined : checkDType(as, `The option as of ops.${name}()`),
    wrap: wrap !== undefined && checkFlag(wrap, `The option wrap of ops.${name}()`),
  };
}

export function isShortInteger(dtype: DType): boolean {
  return !isFloat(dtype) && bitsOf(dtype) <= 32;
}

export interface Types {
  readonly result: DType;
  /** That of plain arithmetic. A float result never makes it narrower than the input. */
  readonly working: NumberType;
  /** Whether the result is an integer that wraps. */
  readonly wraps: boolean;
}

export function typesOf({ name, as, wrap }: Asked, input: DType, use: Use): Types {
  const result = as ?? use.out ?? (use.reduces && !wrap && isShortInteger(input) ? 'f64' : widened(input));
  if (!as && isFloat(input) && !isFloat(result)) {
    throw invalid(
      `out is ${result}, but the items are ${input}, whose fractions would be lost. ` +
        `Use an out of ${widened(input)}, or ops.${name}({ as: '${result}' }) to truncate each item.`,
    );
  }
  const working = input === 'f64' && isFloat(result) ? 'f64' : widened(result);
  return { result, working, wraps: !isFloat(result) && (wrap || !!use.unchecked) };
}
