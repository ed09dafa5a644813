// Sums of items, and of products of two.
import { checkFlag } from '../../base/checks';
import { bitsOf, type DType, isBigInteger, isFloat, widened } from '../../base/dtypes';
import { unsupported } from '../../base/errors';
import type { NumberType } from '../../ir/types';
import type { Definition } from '../definition';
import type { Condition, Expr } from '../trace/types';
import type { Exprs, Fields } from '../types';
import { type Arithmetic, type ArithmeticOptions, isShortInteger, readAsked, type Types, typesOf } from './arithmetic';
import { holds, integerRange, integerTotal, isOutside, type Range } from './integer-totals';
import { builtIn, definition, likeColumns, oneColumn, type Pair, readOptions, spelt } from './support';

export interface SumOptions<As extends DType, Wrap extends boolean> extends ArithmeticOptions<As, Wrap> {
  /**
   * The true sum rounded once, with the same bits on every backend. For a whole-array `reduce` or an accumulator.
   * Default: false.
   * @example { exact: true }
   */
  readonly exact?: boolean;
}

/** A total in one number, which rounds or wraps. */
function plainTotal<Input extends Fields>(
  name: string,
  input: Input,
  { working, result }: Types,
  term: (item: Exprs<Input>, type: NumberType) => Expr,
): Definition {
  return definition({
    name,
    input,
    state: working,
    identity: 0,
    lift: (item) => term(item, working),
    combine: (left, right) => left.add(right),
    finish: (total) => total.to(result),
    commutative: true,
    ofNoItems: 'right',
  });
}

/** The dtype in which an item counts toward an integer result. */
const wholeOf = (input: DType): DType => (isFloat(input) ? 'i64' : input);

const hasNoWhole = (x: Expr): Condition => isOutside(x, 'i64').or(x.isNaN());

/**
 * The sum. An integer result is the true value, or else the call fails with `overflow`. In `reduce`, integers of up to
 * 32 bits give `f64`.
 * @example
 * await ctx.scan(volumes, ops.sum({ as: 'i64' }));
 */
export function sum<As extends DType = never, Wrap extends boolean = false>(
  ...args: [options?: SumOptions<As, Wrap>]
): Arithmetic<DType, As, Wrap> {
  const options = readOptions('sum', args, ['as', 'exact', 'wrap']);
  const asked = readAsked('sum', options);
  const exact = checkFlag(options.exact, 'The option exact of ops.sum()');
  return builtIn(
    'sum',
    args.length ? spelt(exact && 'exact', asked.as, asked.wrap && 'wrap') : '',
    (item, use) => {
      const input = oneColumn('sum', item);
      const types = typesOf(asked, input, use);
      const { result } = types;
      if (exact && (!use.reduces || isBigInteger(input) || (result !== 'f32' && result !== 'f64'))) {
        throw unsupported(
          'sum({ exact: true }) works in a whole-array reduce or an accumulator, from floats or integers of up to ' +
            '32 bits, to f32 or f64. Leave exact out for anything else.',
        );
      }
      const term = (x: Expr, type: NumberType): Expr => x.to(type);
      const plain = plainTotal('sum', input, types, term);
      if (types.wraps || (isFloat(result) && !isShortInteger(input))) return plain;
      const range = integerRange(wholeOf(input));
      const lost = isFloat(input) ? hasNoWhole : undefined;
      const wrapping = !lost && bitsOf(result) >= 32 && holds(result, range) ? plain : undefined;
      return integerTotal({ name: 'sum', input, result, most: use.window, range, term, lost, wrapping });
    },
    { exact },
  );
}

function productRange({ a, b }: Pair): Range {
  const corners = integerRange(a).flatMap((x) => integerRange(b).map((y) => x * y));
  corners.sort((x, y) => (x < y ? -1 : 1));
  return [corners[0]!, corners[3]!];
}

/** A product that wraps is at least 2^64 from the true one, which even `f32` shows. */
function productWraps(a: Expr, b: Expr): Condition {
  const estimate = a.to('f32').mul(b.to('f32'));
  return estimate.sub(a.mul(b).to('f32')).abs().gt(2 ** 62); // prettier-ignore
}

/**
 * The sum of `a * b`, over a record `{ a, b }` of one dtype. Integers are treated as by {@link sum}.
 * @example
 * await ctx.reduce({ a: prices, b: sizes }, ops.dot());
 */
export function dot<As extends DType = never, Wrap extends boolean = false>(
  ...args: [options?: ArithmeticOptions<As, Wrap>]
): Arithmetic<Pair, As, Wrap> {
  const asked = readAsked('dot', readOptions('dot', args, ['as', 'wrap']));
  return builtIn('dot', spelt(asked.as, asked.wrap && 'wrap'), (item, use) => {
    const input = likeColumns('dot', item);
    const types = typesOf(asked, input.a, use);
    const { result } = types;
    const term = ({ a, b }: Exprs<Pair>, type: NumberType): Expr => a.to(type).mul(b.to(type));
    const short = isShortInteger(input.a);
    if (types.wraps || (isFloat(result) && !short)) return plainTotal('dot', input, types, term);
    const total = { name: 'dot', input, result, most: use.window, term };
    if (short) return integerTotal({ ...total, range: productRange(input) });
    const whole = wholeOf(input.a);
    const lost = ({ a, b }: Exprs<Pair>): Condition => {
      const wraps = productWraps(a.to(widened(whole)), b.to(widened(whole)));
      return isFloat(input.a) ? wraps.or(hasNoWhole(a)).or(hasNoWhole(b)) : wraps;
    };
    return integerTotal({ ...total, range: integerRange(whole), lost });
  });
}
