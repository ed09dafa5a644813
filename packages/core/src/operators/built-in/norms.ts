// Norms, and the logarithm of a sum of exponentials. None overflows on the way.
import type { DType } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import type { Definition } from '../definition';
import type { Condition, Expr } from '../trace/types';
import { bitsOfFloat, isInfiniteOrNaN } from './scaling';
import {
  definition,
  type Float,
  type Floats,
  oneColumn,
  readOptions,
  type Statistic,
  statistic,
  type StatisticOptions,
} from './support';

export interface NormOptions<As extends Float = Float> extends StatisticOptions<As> {
  /**
   * 1, 2 or `Infinity`. Default: 2.
   * @example { p: 1 }
   */
  readonly p?: number;
}

/** No square of an `f32` leaves the range of an `f64`. */
function normInDoubles(input: DType, result: Float): Definition {
  return definition({
    name: 'norm',
    input,
    state: 'f64',
    identity: 0,
    lift: (x) => x.to('f64').mul(x.to('f64')),
    combine: (left, right) => left.add(right),
    finish: (squares) => squares.sqrt().to(result),
    commutative: true,
  });
}

/** Blue's method: squares of large and of small items are summed apart, scaled so that none overflows or vanishes. */
function euclideanNorm(input: DType, { float, result }: Floats): Definition {
  const edge = float === 'f32' ? 2 ** 44 : 2 ** 300;
  const scale = edge * edge;
  return definition({
    name: 'norm',
    input,
    state: { small: float, medium: float, large: float },
    identity: { small: 0, medium: 0, large: 0 },
    lift: (item) => {
      const x = item.to(float).abs();
      const [isSmall, isLarge] = [x.lt(1 / edge), x.gt(edge)];
      const scaled = x.mul(isLarge.select(1 / scale, isSmall.select(scale, 1)));
      const square = scaled.mul(scaled);
      return {
        small: isSmall.select(square, 0),
        medium: isSmall.or(isLarge).select(0, square),
        large: isLarge.select(square, 0),
      };
    },
    combine: (left, right) => ({
      small: left.small.add(right.small),
      medium: left.medium.add(right.medium),
      large: left.large.add(right.large),
    }),
    finish: ({ small, medium, large }) => {
      const [anyLarge, anyMedium] = [large.ne(0), medium.ne(0)];
      // The abs() keeps a compiler from merging the two factors into one that underflows.
      const lower = anyLarge
        .select(medium, small)
        .mul(1 / scale)
        .abs()
        .mul(1 / scale);
      const upper = anyLarge.select(large, medium);
      const root = anyLarge.or(anyMedium).select(upper.add(lower), small).sqrt();
      return root.mul(anyLarge.select(scale, anyMedium.select(1, 1 / scale))).to(result);
    },
    commutative: true,
    hasty: input === 'f64' ? undefined : normInDoubles(input, result),
  });
}

/**
 * The 1-, 2- or infinity-norm. It overflows or underflows only if its result does.
 * @example
 * await ctx.reduce(points, ops.norm(), { shape: [count, 3] });
 */
export function norm<As extends Float = never>(...args: [options?: NormOptions<As>]): Statistic<As> {
  const options = readOptions('norm', args, ['p', 'as']);
  const { p = 2 } = options;
  if (p !== 1 && p !== 2 && p !== Infinity) {
    throw invalid(`The option p of ops.norm() must be 1, 2 or Infinity, but is ${show(p)}.`);
  }
  return statistic('norm', options, `${p}`, (item, floats) => {
    const input = oneColumn('norm', item);
    if (p === 2) return euclideanNorm(input, floats);
    return definition({
      name: 'norm',
      input,
      state: floats.float,
      identity: 0,
      lift: (x) => x.to(floats.float).abs(),
      combine: (left, right) => (p === 1 ? left.add(right) : left.max(right)),
      finish: (size) => size.to(floats.result),
      commutative: true,
    });
  });
}

/** How two maxima stand: the greater, whether it is the left one, and the exponential of the lesser over its own. */
function contest(left: Expr, right: Expr): { max: Expr; leftLeads: Condition; factor: Expr } {
  // Equal infinities have no difference, and beside them the rest does not count. A NaN spreads by way of the factor.
  const isEndless = bitsOfFloat(left).eq(bitsOfFloat(right)).and(isInfiniteOrNaN(right));
  const gap = isEndless.select(Infinity, left.sub(right));
  const leftLeads = bitsOfFloat(gap).ge(0);
  return { max: leftLeads.select(left, right), leftLeads, factor: gap.abs().neg().exp() };
}

/**
 * `log(sum(exp(x)))`, the softmax normaliser. It is `max + log1p(rest)`, so small terms count beside a leading one.
 * @example
 * await ctx.reduce(logits, ops.logSumExp(), { shape: [batch, vocabulary] });
 */
export function logSumExp<As extends Float = never>(...args: [options?: StatisticOptions<As>]): Statistic<As> {
  return statistic('logSumExp', readOptions('logSumExp', args, ['as']), '', (item, { float, result }) =>
    definition({
      name: 'logSumExp',
      input: oneColumn('logSumExp', item),
      state: { max: float, rest: float },
      identity: { max: -Infinity, rest: 0 },
      lift: (x) => ({ max: x.to(float), rest: 0 }),
      append: (state, item) => {
        const { max, leftLeads, factor } = contest(state.max, item.max);
        return { max, rest: state.rest.mul(leftLeads.select(1, factor)).add(factor) };
      },
      combine: (left, right) => {
        const { max, leftLeads, factor } = contest(left.max, right.max);
        const [leading, trailing] = [leftLeads.select(left.rest, right.rest), leftLeads.select(right.rest, left.rest)];
        return { max, rest: leading.add(trailing.add(1).mul(factor)) };
      },
      fuses: true,
      finish: ({ max, rest }) => max.add(rest.log1p()).to(result),
      commutative: true,
    }),
  );
}
