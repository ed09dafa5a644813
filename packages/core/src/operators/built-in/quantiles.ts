// Quantiles. They have no small state: the state here only says what core has to select. See `Quantile`.
import { checkArity } from '../../base/arity';
import { checkChoice } from '../../base/checks';
import { type DType, isFloat, rangeOf, widened } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import type { QuantileMethod } from '../../contract/plan';
import type { Definition } from '../definition';
import type { Expr } from '../trace/types';
import type { Operator } from '../types';
import { bitsOfFloat, isInfiniteOrNaN } from './scaling';
import {
  builtIn,
  definition,
  type Float,
  itemResult,
  oneColumn,
  readOptions,
  type Statistic,
  statistic,
  type StatisticOptions,
} from './support';

export interface QuantileOptions<As extends Float = Float> extends StatisticOptions<As> {
  /**
   * What a rank between two items gives, as in NumPy. Default: `'linear'`.
   * @example { method: 'nearest' }
   */
  readonly method?: QuantileMethod;
}

const METHODS = ['linear', 'midpoint', 'lower', 'higher', 'nearest'] as const;

function halfway(low: Expr, high: Expr): Expr {
  const sum = low.add(high);
  const overflowed = isInfiniteOrNaN(sum).and(isInfiniteOrNaN(low).or(isInfiniteOrNaN(high)).not());
  return overflowed.select(low.add(high.sub(low).mul(0.5)), sum.mul(0.5));
}

/** It starts from the nearer end, so it never passes the other. `fraction` is neither 0 nor 1. */
function between(low: Expr, high: Expr, fraction: Expr): Expr {
  const [gap, rest] = [high.sub(low), fraction.neg().add(1)];
  const near = fraction.lt(0.5).select(low.add(gap.mul(fraction)), high.sub(gap.mul(rest)));
  return isInfiniteOrNaN(gap).select(low.mul(rest).add(high.mul(fraction)), near);
}

function quantileOf(input: DType, q: number, method: QuantileMethod, result: DType, float?: Float): Definition {
  const [type, greatest] = [widened(input), rangeOf(input)[1]];
  const blend = (low: Expr, high: Expr, fraction: Expr): Expr => {
    if (!float) return low;
    const isSame = isFloat(type) ? bitsOfFloat(low).eq(bitsOfFloat(high)) : low.eq(high);
    const inside =
      method === 'linear' ? between(low.to('f64'), high.to('f64'), fraction) : halfway(low.to(float), high.to(float));
    return isSame.select(low.to(result), inside.to(result));
  };
  const tally = definition({
    // Kernels are told apart by it.
    name: `quantile(${q}, ${method})`,
    input,
    state: { count: 'u32', low: type, high: type, fraction: 'f64' },
    identity: { count: 0, low: greatest, high: greatest, fraction: 0 },
    lift: (x) => ({ count: 1, low: x, high: x, fraction: 0 }),
    combine: (left, right) => ({ ...left, count: left.count.add(right.count) }),
    finish: ({ count, low, high, fraction }) =>
      count
        .eq(0)
        .select(isFloat(result) ? NaN : 0, blend(low, high, fraction))
        .to(result),
    ofNoItems: isFloat(result) ? 'NaN' : undefined,
  });
  return { ...tally, traits: { ...tally.traits, quantile: { q, method, dtype: isFloat(input) ? type : input } } };
}

function interpolated<As>(name: string, q: number, method: QuantileMethod, options: { as?: unknown }): Statistic<As> {
  const cheapest = q === 0.5 ? 'midpoint' : method;
  return statistic(
    name,
    options,
    `${q} ${method}`,
    (item, { float, result }) => quantileOf(oneColumn(name, item), q, cheapest, result, float),
    { selects: true },
  );
}

/**
 * The item at rank `q * (count - 1)` in sorted order, selected exactly. NaN spreads unless it is skipped.
 * `'linear'` and `'midpoint'` give the dtype of `mean`, and the other methods that of the items.
 * @example
 * const p99 = await ctx.reduce(latencies, ops.quantile(0.99));
 */
export function quantile(
  q: number,
  options: { readonly method: 'lower' | 'higher' | 'nearest' },
): Operator<DType, 'same'>;
export function quantile<As extends Float = never>(
  q: number,
  options?: QuantileOptions<As> & { readonly method?: 'linear' | 'midpoint' },
): Statistic<As>;
export function quantile(q: number, options: { readonly method: QuantileMethod }): Operator<DType, 'same' | 'float'>;
export function quantile(...args: [q: number, options?: QuantileOptions]): Operator {
  checkArity('ops.quantile()', args, 2);
  const [q, ...rest] = args;
  if (typeof q !== 'number' || !(q >= 0 && q <= 1)) {
    throw invalid(`The q of ops.quantile() must be one number from 0 to 1, such as 0.99 for p99, but is ${show(q)}.`);
  }
  const options = readOptions('quantile', rest, ['method', 'as']);
  const { method: given = 'linear' } = options;
  const method = checkChoice(given, 'The option method of ops.quantile()', METHODS);
  if (method === 'linear' || method === 'midpoint') return interpolated('quantile', q, method, options);
  if (options.as !== undefined) {
    throw invalid(
      `The method ${show(method)} gives one of the items as it is, so it takes no option as. Leave it out.`,
    );
  }
  const define = (input: DType): Definition => quantileOf(input, q, method, itemResult(input));
  return builtIn('quantile', `${q} ${method}`, (item) => define(oneColumn('quantile', item)), { selects: true });
}

/**
 * The middle item, or the mean of the two in the middle: `quantile(0.5)`.
 * @example
 * const despiked = await ctx.pool(readings, ops.median(), { window: 5, padding: 'centered' });
 */
export function median<As extends Float = never>(...args: [options?: StatisticOptions<As>]): Statistic<As> {
  return interpolated('median', 0.5, 'linear', readOptions('median', args, ['as']));
}
