// Recurrences, as compositions of affine maps `h => a * h + b`.
import { checkFlag, type Options } from '../../base/checks';
import type { DType } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import type { Definition } from '../definition';
import { param } from '../trace/param';
import type { Expr } from '../trace/types';
import { bitsOfFloat, isInfiniteOrNaN } from './scaling';
import {
  definition,
  type Float,
  type Floats,
  oneColumn,
  type Pair,
  readOptions,
  spelt,
  type Statistic,
  statistic,
  type StatisticOptions,
  twoColumns,
} from './support';

interface Decays {
  /**
   * The weight of the newest item: above 0, and at most 1.
   * @example { alpha: 0.1 }
   */
  readonly alpha: number;
  /**
   * From 1 up, for an `alpha` of `2 / (span + 1)`.
   * @example { span: 20 }
   */
  readonly span: number;
  /**
   * Above 0: the number of items over which a weight halves.
   * @example { halfLife: 10 }
   */
  readonly halfLife: number;
}

type OneOf<All> = {
  [Name in keyof All]: Pick<All, Name> & Partial<Record<Exclude<keyof All, Name>, undefined>>;
}[keyof All];

export type EmaOptions<As extends Float = Float> = OneOf<Decays> &
  StatisticOptions<As> & {
    /**
     * Divides by the weights so far, as pandas does, rather than start at the first item. Default: false.
     * @example { span: 20, adjust: true }
     */
    readonly adjust?: boolean;
  };

/** Below this, the rounding of `1 - alpha` and of its powers would show in the result. */
const SMALL_ALPHA = 1 / 32;

type Affine = Readonly<Record<'a' | 'b' | 'sign', Expr>>;

/** `factor` stands for `right.a`. A product of many can overflow while h is still 0, and must then leave it 0. */
function compose(left: Affine, right: Affine, factor: Expr): Affine {
  const b = left.b.eq(0).select(right.b, left.b.mul(factor).add(right.b));
  return { a: left.a.mul(right.a), b, sign: left.sign.mul(right.sign) };
}

/** 1 or -1, as `f32`. */
function signBitOf(x: Expr): Expr {
  const high = (x.type === 'f32' ? bitsOfFloat(x) : bitsOfFloat(x).shr(32)).to('u32');
  return high.bitAnd(0x8000_0000).bitOr(0x3f80_0000).reinterpret('f32');
}

/**
 * `h = a * h + b`, from `h = 0`, over a record `{ a, b }`. An infinite `h` stays infinite unless a factor is exactly 0.
 * @example
 * const returns = await ctx.scan({ a: discounts, b: rewards }, ops.linearRecurrence(), { reverse: true });
 */
export function linearRecurrence<As extends Float = never>(
  ...args: [options?: StatisticOptions<As>]
): Statistic<As, Pair> {
  const name = 'linearRecurrence';
  return statistic(name, readOptions(name, args, ['as']), '', (item, { float, result }) =>
    definition({
      name,
      input: twoColumns(name, item),
      // `sign` is that of the true product of the factors, which is all that an infinity needs of it.
      state: { a: float, b: float, sign: 'f32' },
      identity: { a: 1, b: 0, sign: 1 },
      lift: (x) => {
        const a = x.a.to(float);
        // The sum also turns -0 into 0.
        return { a, b: x.b.to(float).add(a.isNaN().select(a, 0)), sign: a.eq(0).select(0, signBitOf(a)) };
      },
      append: (left, right) => compose(left, right, right.a),
      combine: (left, right) =>
        compose(left, right, isInfiniteOrNaN(left.b).select(right.sign.to(float) as Expr, right.a)),
      finish: (state) => state.b.to(result),
      fuses: true,
    }),
  );
}

/** A long decay underflows to 0, which must not turn an infinite value into NaN. */
function decayed(value: Expr, decay: Expr): Expr {
  const product = value.mul(decay);
  return product.isNaN().select(value, product);
}

type Stretch = Readonly<Record<'decay' | 'sum' | 'first', Expr>>;

/** `join` is also given the left sum, decayed. The decay of one item cannot underflow. */
function joins<State extends Stretch>(
  join: (left: State, right: State, faded: Expr) => State,
): Record<'append' | 'combine', (left: State, right: State) => State> & { fuses: true } {
  return {
    append: (left, right) => join(left, right, left.sum.mul(right.decay)),
    combine: (left, right) => join(left, right, decayed(left.sum, right.decay)),
    fuses: true,
  };
}

/** With an `alpha` of 1, nothing is remembered: not even an infinity. */
function newestItem(input: DType, { float, result }: Floats): Definition {
  return definition({
    name: 'ema',
    input,
    state: { newest: float, seen: 'u32' },
    identity: { newest: NaN, seen: 0 },
    lift: (x) => ({ newest: x.to(float), seen: 1 }),
    combine: (left, right) => ({
      newest: right.seen.ne(0).select(right.newest, left.newest),
      seen: left.seen.bitOr(right.seen),
    }),
    finish: (state) => state.newest.to(result),
    ofNoItems: 'NaN',
  });
}

/** A stretch takes `h` to `decay * h + sum`. The average starts with `h` as the first item. */
function movingAverage(input: DType, { float, result }: Floats, alpha: number, adjust: boolean): Definition {
  const round = float === 'f32' ? Math.fround : Number;
  // A weight of 0 stands for no items, and a GPU may read a subnormal one as 0. With `adjust` the weights cancel, so
  // they stay well clear of underflow.
  const least = 2 ** (float === 'f32' ? (adjust ? -48 : -126) : adjust ? -112 : -1022);
  const tracksWeight = adjust || alpha < SMALL_ALPHA;
  const newest = round(Math.max(alpha, least));
  const [weight, decay] = [param(float, newest), param(float, 1 - (tracksWeight && newest < 0.5 ? newest : alpha))];
  const lift = (item: Expr): Stretch => ({
    decay,
    sum: item.to(float).mul(weight),
    first: item.to(float),
  });
  const fromFirst = (state: Stretch): Expr => decayed(state.first, state.decay).add(state.sum);
  if (!tracksWeight) {
    return definition({
      name: 'ema',
      input,
      state: { decay: float, sum: float, first: float },
      identity: { decay: 1, sum: -0, first: NaN },
      lift,
      ...joins((left: Stretch, right, faded) => ({
        decay: left.decay.mul(right.decay),
        sum: faded.add(right.sum),
        first: left.decay.eq(1).select(right.first, left.first),
      })),
      finish: (state) => state.decay.eq(decay).select(state.first, fromFirst(state)).to(result),
      ofNoItems: 'NaN',
    });
  }
  // `weight` is 1 - decay. Of the two, the smaller is the more precise.
  return definition({
    name: 'ema',
    input,
    state: { decay: float, sum: float, first: float, weight: float },
    identity: { decay: 1, sum: -0, first: NaN, weight: 0 },
    lift: (item) => ({ ...lift(item), weight }),
    ...joins((left: Stretch & { weight: Expr }, right, faded) => {
      const both = left.weight.mul(right.decay).add(right.weight);
      return {
        decay: both.lt(0.5).select(both.neg().add(1), left.decay.mul(right.decay)),
        sum: faded.add(right.sum),
        first: left.weight.eq(0).select(right.first, left.first),
        weight: both,
      };
    }),
    finish: (state) => {
      const average = adjust ? state.sum.div(state.weight) : fromFirst(state);
      return state.decay.eq(decay).and(state.weight.eq(weight)).select(state.first, average).to(result);
    },
    ofNoItems: 'NaN',
  });
}

const DECAYS: Record<keyof Decays, readonly [range: string, toAlpha: (value: number) => number | false]> = {
  alpha: ['above 0 and at most 1', (alpha) => alpha <= 1 && alpha],
  span: ['from 1 up', (span) => span >= 1 && 2 / (span + 1)],
  halfLife: ['above 0', (halfLife) => halfLife > 0 && -Math.expm1(-Math.LN2 / halfLife)],
};

function readAlpha(options: Options): number {
  const given = (Object.keys(DECAYS) as (keyof Decays)[]).filter((name) => options[name] !== undefined);
  if (given.length !== 1) {
    const found = given.length ? given.join(' and ') : 'none';
    throw invalid(`ops.ema() takes one of alpha, span and halfLife, as in { span: 20 }, but was given ${found}.`);
  }
  const [value, [range, toAlpha]] = [options[given[0]!], DECAYS[given[0]!]];
  const alpha = typeof value === 'number' && toAlpha(value);
  if (alpha && alpha > 0) return alpha;
  throw invalid(`The option ${given[0]} of ops.ema() must be a finite number ${range}, but is ${show(value)}.`);
}

/**
 * The exponential moving average `h = (1 - alpha) * h + alpha * x`, starting at the first item. Absent items are passed
 * over, as with pandas' `ignore_na=True`.
 * @example
 * await ctx.scan(prices, ops.ema({ span: 20 }));
 */
export function ema<As extends Float = never>(...args: [options: EmaOptions<As>]): Statistic<As> {
  const options = readOptions('ema', args, ['alpha', 'span', 'halfLife', 'adjust', 'as']);
  const alpha = readAlpha(options);
  const adjust = checkFlag(options.adjust, 'The option adjust of ops.ema()');
  // Engines may differ in the last bit of `expm1`, and states are matched by this text.
  const decay = options.halfLife === undefined ? alpha : `halfLife ${options.halfLife as number}`;
  return statistic('ema', options, spelt(decay, adjust && 'adjust'), (item, floats) => {
    const input = oneColumn('ema', item);
    return alpha === 1 ? newestItem(input, floats) : movingAverage(input, floats, alpha, adjust);
  });
}
