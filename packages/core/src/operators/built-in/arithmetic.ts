// Sums, products, counts and bit operations.
import { checkDType, type DType, type IntegerDType, isFloat, rangeOf, widened } from '../../base/dtypes';
import { invalid, unsupported } from '../../base/errors';
import type { NumberType } from '../../ir/types';
import { assemble } from '../../base/fields';
import { checkFlag, checkOptions, type Options } from '../../base/checks';
import type { Use } from '../operator';
import type { Fields, Operator } from '../types';
import { builtIn, definition, oneColumn, twoColumns, wideInteger } from './support';

export interface AsOption<As extends DType> {
  /** The dtype of the result. */
  readonly as?: As;
}

export interface SumOptions<As extends DType> extends AsOption<As> {
  /** The true sum rounded once, with the same bits on every backend. For a whole-array `reduce` or an accumulator. */
  readonly exact?: boolean;
}

type Or<As, Otherwise> = [As] extends [never] ? Otherwise : As;

function readAs(options: Options, name: string): DType | undefined {
  return options.as === undefined ? undefined : checkDType(options.as, `The option as of ops.${name}()`);
}

/** A float result never makes the arithmetic narrower than the input. */
function workingType(input: DType, result: DType): NumberType {
  return input === 'f64' && isFloat(result) ? 'f64' : widened(result);
}

function sumResult(input: DType, as: DType | undefined, { out, reduces }: Use): DType {
  return as ?? out ?? (reduces && wideInteger(input) ? 'f64' : widened(input));
}

/** The sum. In `reduce`, integers of up to 32 bits are added in 64 bits and give `f64`; elsewhere integers wrap. */
export function sum<As extends DType = never>(options?: SumOptions<As>): Operator<DType, NoInfer<Or<As, 'sum'>>> {
  const checked = checkOptions(options, ['as', 'exact'], 'ops.sum()');
  const as = readAs(checked, 'sum');
  const exact = checkFlag(checked.exact, 'The option exact of ops.sum()');
  return builtIn(
    'sum',
    exact ? `exact ${as ?? ''}` : (as ?? ''),
    (item, use) => {
      const input = oneColumn('sum', item);
      const result = sumResult(input, as, use);
      if (exact && (!use.reduces || !(isFloat(input) || wideInteger(input)) || !/^f(32|64)$/.test(result))) {
        throw unsupported(
          'sum({ exact: true }) works in a whole-array reduce or an accumulator, from floats or integers of up to ' +
            '32 bits, to f32 or f64. Leave exact out for anything else.',
        );
      }
      const state = (isFloat(result) && wideInteger(input)) || workingType(input, result);
      return definition({
        name: 'sum',
        input,
        state,
        identity: 0,
        lift: (x) => x.to(state),
        combine: (left, right) => left.add(right),
        finish: (total) => total.to(result),
        commutative: true,
      });
    },
    { exact },
  );
}

/** The product. Integers wrap. */
export function product<As extends DType = never>(options?: AsOption<As>): Operator<DType, NoInfer<Or<As, 'widened'>>> {
  const as = readAs(checkOptions(options, ['as'], 'ops.product()'), 'product');
  return builtIn('product', as ?? '', (item, { out }) => {
    const input = oneColumn('product', item);
    const result = as ?? out ?? widened(input);
    const state = workingType(input, result);
    return definition({
      name: 'product',
      input,
      state,
      identity: 1,
      lift: (x) => x.to(state),
      combine: (left, right) => left.mul(right),
      finish: (total) => total.to(result),
      commutative: true,
    });
  });
}

/** The sum of `a * b`, over a record `{ a, b }`. Integers wrap. */
export function dot<As extends DType = never>(
  options?: AsOption<As>,
): Operator<{ a: DType; b: DType }, NoInfer<Or<As, 'widened'>>> {
  const as = readAs(checkOptions(options, ['as'], 'ops.dot()'), 'dot');
  return builtIn('dot', as ?? '', (item, { out }) => {
    const input = twoColumns('dot', item);
    if (widened(input.a) !== widened(input.b)) {
      throw invalid(
        `ops.dot() takes columns of one dtype, not ${input.a} and ${input.b}. Convert with the option map.`,
      );
    }
    const result = as ?? out ?? widened(input.a);
    const state = workingType(input.a, result);
    return definition({
      name: 'dot',
      input,
      state,
      identity: 0,
      lift: ({ a, b }) => a.to(state).mul(b.to(state)),
      combine: (left, right) => left.add(right),
      finish: (total) => total.to(result),
      commutative: true,
    });
  });
}

/** How many items are present, as `u32`. */
export function count(options?: never): Operator<unknown, 'u32'> {
  checkOptions(options, [], 'ops.count()');
  return builtIn(
    'count',
    '',
    (item) =>
      definition({
        name: 'count',
        input: assemble(item.names, item.dtypes) as Fields,
        state: 'u32',
        identity: 0,
        lift: () => 1,
        combine: (left, right) => left.add(right),
        commutative: true,
      }),
    { counts: true },
  );
}

function bitwise(name: 'bitAnd' | 'bitOr' | 'bitXor', options: unknown): Operator<IntegerDType, 'same'> {
  checkOptions(options, [], `ops.${name}()`);
  return builtIn(name, '', (item) => {
    const input = oneColumn(name, item);
    if (isFloat(input)) throw invalid(`ops.${name}() takes integers, but the items are ${input}. Convert with map.`);
    const allOnes = input[0] === 'i' ? -1 : rangeOf(input)[1];
    return definition({
      name,
      input,
      identity: name === 'bitAnd' ? allOnes : 0,
      combine: (left, right) => left[name](right),
      finish: (bits) => bits.to(input),
      commutative: true,
    });
  });
}

/** The bits that are set in every item. */
export const bitAnd = (options?: never): Operator<IntegerDType, 'same'> => bitwise('bitAnd', options);
/** The bits that are set in any item. */
export const bitOr = (options?: never): Operator<IntegerDType, 'same'> => bitwise('bitOr', options);
/** The bits that are set in an odd number of items. */
export const bitXor = (options?: never): Operator<IntegerDType, 'same'> => bitwise('bitXor', options);
