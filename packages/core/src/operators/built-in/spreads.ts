// How far items lie from their mean, in one column or in two.
import type { Options } from '../../base/checks';
import { invalid, show } from '../../base/errors';
import type { Expr } from '../trace/types';
import { type Moments, withMoments } from './moments';
import { scaled } from './scaling';
import {
  type Float,
  likeColumns,
  oneColumn,
  type Pair,
  readOptions,
  type Statistic,
  statistic,
  type StatisticOptions,
} from './support';
import { unitsOf } from './units';

export interface SpreadOptions<As extends Float = Float> extends StatisticOptions<As> {
  /**
   * The divisor is the count less this. Default: 1, for a sample.
   * @example { ddof: 0 }
   */
  readonly ddof?: number;
}

function readDdof(name: string, { ddof = 1 }: Options): number {
  if (typeof ddof === 'number' && ddof >= 0 && ddof < Infinity) return ddof + 0;
  throw invalid(`The option ddof of ops.${name}() must be a number from 0 up, but is ${show(ddof)}.`);
}

/** The mean product of deviations, or with `root` its square root. */
function meanProduct({ count, scatter, unit }: Moments, product: 'aa' | 'ab', ddof: number, root = false): Expr {
  const units = unitsOf(count.type as Float);
  const mean = scatter(product).div(count.mul(count.sub(ddof)));
  const [first, second] = [unit('a'), unit('b')];
  if (!first) return root ? mean.sqrt() : mean;
  if (second) return scaled(mean, units.exponent(first).add(units.exponent(second)));
  // The abs() keeps a compiler from squaring the unit, which could leave the range.
  return (root ? mean.sqrt() : mean.mul(units.value(first)).abs()).mul(units.value(first));
}

function spread<As>(name: 'variance' | 'std', args: readonly unknown[]): Statistic<As> {
  const options = readOptions(name, args, ['ddof', 'as']);
  const ddof = readDdof(name, options);
  const finish = (moments: Moments): Expr => meanProduct(moments, 'aa', ddof, name === 'std');
  return statistic(name, options, `${ddof}`, (item, floats, use) =>
    withMoments({ name, input: oneColumn(name, item), products: ['aa'], tooFew: ddof, finish }, floats, use),
  );
}

/**
 * The variance, or NaN of no more than `ddof` items. It is as accurate at a large mean as at 0.
 * @example
 * await ctx.reduce(samples, ops.variance({ ddof: 0 }));
 */
export function variance<As extends Float = never>(...args: [options?: SpreadOptions<As>]): Statistic<As> {
  return spread('variance', args);
}

/**
 * The standard deviation, or NaN of no more than `ddof` items. It is as accurate at a large mean as at 0.
 * @example
 * await ctx.pool(prices, ops.std(), { window: 20 });
 */
export function std<As extends Float = never>(...args: [options?: SpreadOptions<As>]): Statistic<As> {
  return spread('std', args);
}

/**
 * The covariance over a record `{ a, b }` of one dtype, or NaN of no more than `ddof` items.
 * @example
 * await ctx.pool({ a: stock, b: market }, ops.covariance(), { window: 60 });
 */
export function covariance<As extends Float = never>(...args: [options?: SpreadOptions<As>]): Statistic<As, Pair> {
  const name = 'covariance';
  const options = readOptions(name, args, ['ddof', 'as']);
  const ddof = readDdof(name, options);
  const finish = (moments: Moments): Expr => meanProduct(moments, 'ab', ddof);
  return statistic(name, options, `${ddof}`, (item, floats, use) =>
    withMoments({ name, input: likeColumns(name, item), products: ['ab'], tooFew: ddof, finish }, floats, use),
  );
}

/**
 * Pearson's correlation over a record `{ a, b }` of one dtype: from -1 to 1, or NaN if either column is constant.
 * @example
 * await ctx.reduce({ a: heights, b: weights }, ops.correlation());
 */
export function correlation<As extends Float = never>(...args: [options?: StatisticOptions<As>]): Statistic<As, Pair> {
  const name = 'correlation';
  const finish = ({ count, scatter }: Moments): Expr => {
    const [aa, ab, bb] = (['aa', 'ab', 'bb'] as const).map((product) => scatter(product).div(count));
    const spreads = aa!.mul(bb!);
    return spreads.gt(0).select(ab!.div(spreads.sqrt()).max(-1).min(1), NaN);
  };
  return statistic(name, readOptions(name, args, ['as']), '', (item, floats, use) =>
    withMoments(
      { name, input: likeColumns(name, item), products: ['aa', 'ab', 'bb'], tooFew: 1, multiplies: true, finish },
      floats,
      use,
    ),
  );
}
