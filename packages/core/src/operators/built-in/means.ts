// Means, which overflow or underflow only if their result does.
import type { DType } from '../../base/dtypes';
import type { Definition } from '../definition';
import type { Use } from '../operator';
import { param } from '../trace/param';
import type { Expr } from '../trace/types';
import { isShortInteger } from './arithmetic';
import { fillsRange, isInfiniteOrNaN, scaled, shrunk, split } from './scaling';
import {
  countType,
  definition,
  type Float,
  type Floats,
  likeColumns,
  oneColumn,
  type Pair,
  readOptions,
  type Statistic,
  statistic,
  type StatisticOptions,
} from './support';

/** No number of items takes a total that is this much smaller out of range. */
export const MEAN_SCALE = 2 ** -64;
/** Up to here, dividing the items by the window costs digits only of results within 2^13 of the subnormals. */
const LONGEST_SCALED_WINDOW = 2 ** 13;

/** One total, of the items as they are or, with `shrinks`, over a power of two that is at least the window. */
function meanOfOneTotal(input: DType, { float, result }: Floats, use: Use, shrinks: boolean): Definition {
  // Integers are exact, and cheaper than f64 on a GPU that emulates it.
  const addsIntegers = float === 'f64' && isShortInteger(input);
  const total = addsIntegers ? (input[0] === 'i' ? 'i64' : 'u64') : float;
  const room = shrinks ? 2 ** Math.ceil(Math.log2(use.window!)) : 1;
  const quotient = (sum: Expr, count: Expr): Expr => {
    if (!shrinks) return sum.to(float).div(count.to(float));
    if (use.keepsSubnormals) return sum.div(count.to(float)).mul(param(float, room));
    return sum.div(count.mul(param('f32', 1 / room)).to(float));
  };
  return definition({
    name: 'mean',
    input,
    state: { total, count: countType(use, float === 'f64' ? 'u64' : 'f32') },
    // Of the two zeros, only this one leaves every total as it is.
    identity: { total: -0, count: 0 },
    lift: (x) => ({ total: shrinks ? x.to(total).mul(param(total, 1 / room)) : x.to(total), count: 1 }),
    combine: (left, right) => ({ total: left.total.add(right.total), count: left.count.add(right.count) }),
    finish: (state) => quotient(state.total, state.count).to(result),
    commutative: true,
    fuses: true,
    ofNoItems: 'NaN',
    tallies: addsIntegers ? [0] : [],
  });
}

/** A second total of smaller items stands in where the first overflows. */
function meanOfTwoTotals(input: DType, { float, result }: Floats, use: Use): Definition {
  return definition({
    name: 'mean',
    input,
    state: { total: float, count: countType(use, float === 'f64' ? 'u64' : 'f32'), smaller: float },
    identity: { total: -0, count: 0, smaller: -0 },
    lift: (x) => ({ total: x, count: 1, smaller: x.mul(MEAN_SCALE) }),
    combine: (left, right) => ({
      total: left.total.add(right.total),
      count: left.count.add(right.count),
      smaller: left.smaller.add(right.smaller),
    }),
    finish: ({ total, count, smaller }) => {
      const overflowed = isInfiniteOrNaN(total);
      const mean = overflowed.select(smaller, total).div(count.to(float));
      return overflowed.select(mean.mul(1 / MEAN_SCALE), mean).to(result);
    },
    commutative: true,
    fuses: true,
    ofNoItems: 'NaN',
  });
}

/**
 * The arithmetic mean, or NaN of no items.
 * @example
 * await ctx.pool(prices, ops.mean(), { window: 20, padding: 'causal' });
 */
export function mean<As extends Float = never>(...args: [options?: StatisticOptions<As>]): Statistic<As> {
  return statistic('mean', readOptions('mean', args, ['as']), '', (item, floats, use) => {
    const input = oneColumn('mean', item);
    if (!fillsRange(input, floats.float)) return meanOfOneTotal(input, floats, use, false);
    const fadesGently = floats.float === 'f64' || use.keepsSubnormals;
    const shrinks = fadesGently && (use.window ?? Infinity) <= LONGEST_SCALED_WINDOW;
    return shrinks ? meanOfOneTotal(input, floats, use, true) : meanOfTwoTotals(input, floats, use);
  });
}

/** Below the exponent of any product of two floats, so that a term of 0 never sets the scale. */
const NO_EXPONENT = -4096;

/** Each of the two totals counts in units of its largest term. */
function weightedMeanOf(input: Pair, { float, result }: Floats): Definition {
  const add = (left: Expr, leftScale: Expr, right: Expr, rightScale: Expr): [Expr, Expr] => {
    const scale = leftScale.max(rightScale);
    // An infinity stays one, however far it is scaled down.
    const aligned = (x: Expr, own: Expr): Expr => isInfiniteOrNaN(x).select(x, shrunk(x, own.sub(scale)));
    return [aligned(left, leftScale).add(aligned(right, rightScale)), scale];
  };
  return definition({
    name: 'weightedMean',
    input,
    state: { total: float, totalScale: 'i32', weight: float, weightScale: 'i32' },
    identity: { total: -0, totalScale: NO_EXPONENT, weight: -0, weightScale: NO_EXPONENT },
    lift: (item) => {
      const [a, b] = [split(item.a.to(float)), split(item.b.to(float))];
      const total = a.fraction.mul(b.fraction);
      return {
        total,
        totalScale: total.eq(0).select(NO_EXPONENT, a.exponent.add(b.exponent)),
        weight: b.fraction,
        weightScale: b.fraction.eq(0).select(NO_EXPONENT, b.exponent),
      };
    },
    combine: (left, right) => {
      const [total, totalScale] = add(left.total, left.totalScale, right.total, right.totalScale);
      const [weight, weightScale] = add(left.weight, left.weightScale, right.weight, right.weightScale);
      return { total, totalScale, weight, weightScale };
    },
    finish: ({ total, totalScale, weight, weightScale }) =>
      weight
        .eq(0)
        .select(NaN, scaled(total.div(weight), totalScale.sub(weightScale)))
        .to(result),
    commutative: true,
    fuses: true,
    ofNoItems: 'NaN',
  });
}

/**
 * The mean of `a` with the weights `b`, over a record `{ a, b }` of one dtype. NaN if the weights add up to 0.
 * @example
 * const vwap = await ctx.reduce({ a: prices, b: sizes }, ops.weightedMean());
 */
export function weightedMean<As extends Float = never>(...args: [options?: StatisticOptions<As>]): Statistic<As, Pair> {
  const options = readOptions('weightedMean', args, ['as']);
  return statistic('weightedMean', options, '', (item, floats) =>
    weightedMeanOf(likeColumns('weightedMean', item), floats),
  );
}
