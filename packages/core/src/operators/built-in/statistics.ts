// Means, spreads and norms.
import type { DType } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { checkOptions } from '../../base/checks';
import type { Definition } from '../definition';
import type { Operator } from '../types';
import { builtIn, definition, floatFor, oneColumn, wideInteger } from './support';

type Statistic = Operator<DType, 'float'>;

export interface SpreadOptions {
  /** The divisor is the count less this. Default: 1, for a sample. */
  readonly ddof?: number;
}

export interface NormOptions {
  /** 1, 2 or `Infinity`. Default: 2. */
  readonly p?: number;
}

/** The arithmetic mean, or NaN of no items. */
export function mean(options?: never): Statistic {
  checkOptions(options, [], 'ops.mean()');
  return builtIn('mean', '', (item) => {
    const input = oneColumn('mean', item);
    const float = floatFor(input);
    // Integers are exact, and cheaper than f64 on a GPU that emulates it. Neither count wraps in a long stream.
    const total = (float === 'f64' && wideInteger(input)) || float;
    return definition({
      name: 'mean',
      input,
      state: { total, count: float === 'f64' ? 'u64' : 'f32' },
      identity: { total: 0, count: 0 },
      lift: (x) => ({ total: x.to(total), count: 1 }),
      combine: (left, right) => ({ total: left.total.add(right.total), count: left.count.add(right.count) }),
      finish: (state) => state.total.to(float).div(state.count.to(float)),
      commutative: true,
    });
  });
}

/** Chan's merge of (count, mean, M2). It only ever adds to M2, so equal items give exactly 0. */
function spread(name: 'variance' | 'std', options: unknown): Statistic {
  const { ddof = 1 } = checkOptions(options, ['ddof'], `ops.${name}()`);
  if (typeof ddof !== 'number' || !(ddof >= 0 && ddof < Infinity)) {
    throw invalid(`The option ddof of ops.${name}() must be a number from 0 up, but is ${show(ddof)}.`);
  }
  return builtIn(name, `${ddof}`, (item) => {
    const input = oneColumn(name, item);
    const float = floatFor(input);
    return definition({
      name,
      input,
      state: { count: float, mean: float, m2: float },
      identity: { count: 0, mean: 0, m2: 0 },
      lift: (x) => ({ count: 1, mean: x.to(float), m2: 0 }),
      combine: (left, right) => {
        const count = left.count.add(right.count);
        const gap = right.mean.sub(left.mean);
        const shift = gap.mul(right.count.div(count.eq(0).select(1, count)));
        // An empty side adds 0, since the abs() keeps a compiler from squaring the gap first, which could overflow.
        const added = gap.abs().mul(shift.mul(left.count).abs());
        return { count, mean: left.mean.add(shift), m2: left.m2.add(right.m2).add(added) };
      },
      finish: (state) => {
        const variance = state.m2.div(state.count.sub(ddof));
        const defined = state.count.gt(ddof).and(state.mean.abs().lt(Infinity));
        return defined.select(name === 'std' ? variance.sqrt() : variance, NaN);
      },
      commutative: true,
    });
  });
}

/** The variance, or NaN of no more than `ddof` items. */
export const variance = (options?: SpreadOptions): Statistic => spread('variance', options);
/** The standard deviation, or NaN of no more than `ddof` items. */
export const std = (options?: SpreadOptions): Statistic => spread('std', options);

/** Blue's method: squares of large and of small items are summed apart, scaled so that none overflows or vanishes. */
function euclideanNorm(input: DType): Definition {
  const float = floatFor(input);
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
      return root.mul(anyLarge.select(scale, anyMedium.select(1, 1 / scale)));
    },
    commutative: true,
  });
}

/** The 1-, 2- or infinity-norm. It overflows only if its result does. */
export function norm(options?: NormOptions): Statistic {
  const { p = 2 } = checkOptions(options, ['p'], 'ops.norm()');
  if (p !== 1 && p !== 2 && p !== Infinity) {
    throw invalid(`The option p of ops.norm() must be 1, 2 or Infinity, but is ${show(p)}.`);
  }
  return builtIn('norm', `${p}`, (item) => {
    const input = oneColumn('norm', item);
    if (p === 2) return euclideanNorm(input);
    return definition({
      name: 'norm',
      input,
      state: floatFor(input),
      identity: 0,
      lift: (x) => x.to(floatFor(input)).abs(),
      combine: (left, right) => (p === 1 ? left.add(right) : left.max(right)),
      commutative: true,
    });
  });
}

/** `log(sum(exp(x)))`, the softmax normaliser: a running maximum, and a sum that is rescaled when that moves. */
export function logSumExp(options?: never): Statistic {
  checkOptions(options, [], 'ops.logSumExp()');
  return builtIn('logSumExp', '', (item) => {
    const input = oneColumn('logSumExp', item);
    const float = floatFor(input);
    return definition({
      name: 'logSumExp',
      input,
      state: { max: float, sum: float },
      identity: { max: -Infinity, sum: 0 },
      lift: (x) => ({ max: x.to(float), sum: 1 }),
      combine: (left, right) => {
        const gap = left.max.sub(right.max);
        const leftLeads = gap.abs().eq(gap).or(left.max.isNaN());
        // Equal infinities have no difference.
        const factor = gap.isNaN().select(1, gap.abs().neg().exp());
        const [leading, trailing] = [leftLeads.select(left.sum, right.sum), leftLeads.select(right.sum, left.sum)];
        return { max: leftLeads.select(left.max, right.max), sum: leading.add(trailing.mul(factor)) };
      },
      finish: (state) => state.max.add(state.sum.log()),
      commutative: true,
    });
  });
}
