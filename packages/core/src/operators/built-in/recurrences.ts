// Recurrences, as compositions of affine maps `h => a * h + b`.
import type { DType } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import type { NumberType } from '../../ir/types';
import { checkOptions } from '../../base/checks';
import { param } from '../trace/param';
import type { Expr } from '../trace/types';
import type { Definition } from '../definition';
import type { Operator } from '../types';
import { builtIn, definition, floatFor, oneColumn, twoColumns } from './support';

export interface EmaOptions {
  /** The weight of the newest item: above 0, and at most 1. */
  readonly alpha: number;
}

/** Below this, the rounding of `1 - alpha` and of its powers would show in the result. */
const SMALL_ALPHA = 1 / 32;

/** `h = a * h + b`, from `h = 0`, over a record `{ a, b }`. */
export function linearRecurrence(options?: never): Operator<{ a: DType; b: DType }, 'float'> {
  checkOptions(options, [], 'ops.linearRecurrence()');
  return builtIn('linearRecurrence', '', (item) => {
    const input = twoColumns('linearRecurrence', item);
    const float = floatFor(input.a) === 'f64' ? 'f64' : floatFor(input.b);
    return definition({
      name: 'linearRecurrence',
      input,
      state: { a: float, b: float },
      identity: { a: 1, b: 0 },
      lift: ({ a, b }) => ({ a: a.to(float), b: a.isNaN().select(NaN, b.to(float)) }),
      // A product of many factors can overflow while h is still 0, and must then leave it 0.
      combine: (left, right) => ({
        a: left.a.mul(right.a),
        b: left.b.eq(0).select(right.b, left.b.mul(right.a).add(right.b)),
      }),
      finish: (state) => state.b,
    });
  });
}

/** A long decay underflows to 0, which must not turn an infinite value into NaN. */
function decayed(value: Expr, decay: Expr): Expr {
  const product = value.mul(decay);
  return product.isNaN().select(value, product);
}

/** A stretch takes `h` to `decay * h + sum`. The average starts with `h` as the first item. */
function movingAverage(input: DType, alpha: number): Definition {
  const float = floatFor(input) as NumberType;
  // A weight of 0 stands for no items, and a GPU may read a subnormal one as 0.
  const least = float === 'f32' ? 2 ** -126 : 2 ** -1022;
  const [weight, decay] = [param(float, Math.max(alpha, least)), param(float, 1 - alpha)];
  const lift = (item: Expr): Record<'decay' | 'sum' | 'first', Expr> => ({
    decay,
    sum: item.to(float).mul(weight),
    first: item.to(float),
  });
  if (alpha >= SMALL_ALPHA) {
    return definition({
      name: 'ema',
      input,
      state: { decay: float, sum: float, first: float },
      identity: { decay: 1, sum: 0, first: NaN },
      lift,
      combine: (left, right) => ({
        decay: left.decay.mul(right.decay),
        sum: decayed(left.sum, right.decay).add(right.sum),
        first: left.decay.eq(1).select(right.first, left.first),
      }),
      finish: (state) => {
        const average = decayed(state.first, state.decay).add(state.sum);
        return state.decay.eq(decay).and(decay.gt(0)).select(state.first, average);
      },
    });
  }
  // `weight` is 1 - decay. Of the two, the smaller is the more precise.
  return definition({
    name: 'ema',
    input,
    state: { decay: float, sum: float, first: float, weight: float },
    identity: { decay: 1, sum: 0, first: NaN, weight: 0 },
    lift: (item) => ({ ...lift(item), weight }),
    combine: (left, right) => {
      const both = left.weight.mul(right.decay).add(right.weight);
      return {
        decay: both.lt(0.5).select(both.neg().add(1), left.decay.mul(right.decay)),
        sum: decayed(left.sum, right.decay).add(right.sum),
        first: left.weight.eq(0).select(right.first, left.first),
        weight: both,
      };
    },
    finish: (state) => state.weight.eq(weight).select(state.first, decayed(state.first, state.decay).add(state.sum)),
  });
}

/** The exponential moving average `h = (1 - alpha) * h + alpha * x`, starting at the first item. */
export function ema(options: EmaOptions): Operator<DType, 'float'> {
  const { alpha } = checkOptions(options, ['alpha'], 'ops.ema()');
  if (typeof alpha !== 'number' || !(alpha > 0 && alpha <= 1)) {
    throw invalid(`The option alpha of ops.ema() must be above 0 and at most 1, but is ${show(alpha)}.`);
  }
  return builtIn('ema', `${alpha}`, (item) => movingAverage(oneColumn('ema', item), alpha));
}
