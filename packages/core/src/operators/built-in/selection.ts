// Operators whose result is one of the items.
import { NO_INDEX } from '../../contract/plan';
import { bitsOf, type DType, isFloat, rangeOf, widened } from '../../base/dtypes';
import { fromWords, wordsOf } from '../../ir/bits';
import { type Extreme, keyType } from '../../ir/ordered-keys';
import type { NumberType } from '../../ir/types';
import type { Expr } from '../trace/types';
import type { Operator } from '../types';
import { builtIn, definition, itemResult, oneColumn, readOptions } from './support';

type Located = Operator<DType, { value: 'same'; index: 'u32' }>;

/** The value that every item beats or equals. */
function loser(dtype: DType, extreme: Extreme): number | bigint {
  return rangeOf(dtype)[extreme === 'min' ? 1 : 0];
}

function extremum(name: Extreme, none: []): Operator<DType, 'same'> {
  readOptions(name, none, []);
  return builtIn(name, '', (item) => {
    const input = oneColumn(name, item);
    return definition({
      name,
      input,
      identity: loser(input, name),
      combine: (left, right) => left[name](right),
      finish: (best) => best.to(itemResult(input)),
      commutative: true,
    });
  });
}

/**
 * The least item. NaN spreads, and -0 is below 0.
 * @example
 * const lows = await ctx.scan(prices, ops.min());
 */
export const min = (...none: []): Operator<DType, 'same'> => extremum('min', none);
/**
 * The greatest item. NaN spreads, and -0 is below 0.
 * @example
 * const peaks = await ctx.pool(prices, ops.max(), { window: 20 });
 */
export const max = (...none: []): Operator<DType, 'same'> => extremum('max', none);

/**
 * The least and the greatest item, in one pass.
 * @example
 * const { min, max } = await ctx.reduce(prices, ops.extent());
 */
export function extent(...none: []): Operator<DType, { min: 'same'; max: 'same' }> {
  readOptions('extent', none, []);
  return builtIn('extent', '', (item) => {
    const input = oneColumn('extent', item);
    return definition({
      name: 'extent',
      input,
      state: { min: input, max: input },
      identity: { min: loser(input, 'min'), max: loser(input, 'max') },
      lift: (x) => ({ min: x, max: x }),
      combine: (left, right) => ({ min: left.min.min(right.min), max: left.max.max(right.max) }),
      finish: (state) => ({ min: state.min.to(itemResult(input)), max: state.max.to(itemResult(input)) }),
      commutative: true,
    });
  });
}

/** Ranks are integers in the order of the items, with a NaN beyond every number, so that ties are plain equality. */
function ranking(
  input: DType,
  extreme: Extreme,
): {
  type: NumberType;
  none: number | bigint;
  rank(x: Expr): Expr;
  value(rank: Expr): Expr<NumberType, DType>;
} {
  if (!isFloat(input)) {
    return { type: widened(input), none: loser(input, extreme), rank: (x) => x, value: (rank) => rank.to(input) };
  }
  const float = widened(input);
  const type = keyType(float);
  const [lowest, highest] = rangeOf(type);
  const flipNegatives = (bits: Expr): Expr => bits.bitXor(bits.shr(bitsOf(type) - 1).bitAnd(highest));
  const infinity = BigInt(fromWords(type, wordsOf(float, Infinity)));
  return {
    type,
    none: extreme === 'min' ? infinity : -infinity - 1n,
    rank: (x) => x.isNaN().select(extreme === 'min' ? lowest : highest, flipNegatives(x.reinterpret(type))),
    value: (rank) => flipNegatives(rank).reinterpret(float),
  };
}

function locate(extreme: Extreme, none: []): Located {
  const name = `arg${extreme}`;
  readOptions(name, none, []);
  const beats = extreme === 'min' ? 'lt' : 'gt';
  return builtIn(name, '', (item) => {
    const input = oneColumn(name, item);
    const { type, none, rank, value } = ranking(input, extreme);
    return definition({
      name,
      input,
      state: { rank: type, index: 'u32' },
      identity: { rank: none, index: NO_INDEX },
      lift: (x, index) => ({ rank: rank(x), index }),
      combine: (left, right) => {
        const rightWins = right.rank[beats](left.rank).or(right.rank.eq(left.rank).and(right.index.lt(left.index)));
        return { rank: left.rank[extreme](right.rank), index: rightWins.select(right.index, left.index) };
      },
      finish: (best) => ({ value: value(best.rank), index: best.index }),
      commutative: true,
      ofNoItems: 'NO_INDEX',
      indexFields: [1],
    });
  });
}

/**
 * The least item and its index: the first NaN if there is one, and the lowest index among ties.
 * @example
 * const { value, index } = await ctx.reduce(prices, ops.argmin());
 */
export const argmin = (...none: []): Located => locate('min', none);
/**
 * The greatest item and its index: the first NaN if there is one, and the lowest index among ties.
 * @example
 * const { value, index } = await ctx.reduce(prices, ops.argmax());
 */
export const argmax = (...none: []): Located => locate('max', none);

function outermost(name: 'first' | 'last', none: []): Operator<DType, 'same'> {
  readOptions(name, none, []);
  return builtIn(name, '', (item) => {
    const input = oneColumn(name, item);
    return definition({
      name,
      input,
      state: { value: input, seen: 'u32' },
      identity: { value: isFloat(input) ? NaN : 0, seen: 0 },
      lift: (value) => ({ value, seen: 1 }),
      combine: (left, right) => {
        const [preferred, other] = name === 'first' ? [left, right] : [right, left];
        return { value: preferred.seen.ne(0).select(preferred.value, other.value), seen: left.seen.bitOr(right.seen) };
      },
      finish: (state) => state.value.to(itemResult(input)),
      ofNoItems: isFloat(input) ? 'NaN' : undefined,
    });
  });
}

/**
 * The first present item.
 * @example
 * const opens = await ctx.reduce(prices, ops.first(), { offsets });
 */
export const first = (...none: []): Operator<DType, 'same'> => outermost('first', none);
/**
 * The last present item. In a `scan` with `skipNaN`, it fills gaps forward.
 * @example
 * const filled = await ctx.scan(prices, ops.last(), { skipNaN: true });
 */
export const last = (...none: []): Operator<DType, 'same'> => outermost('last', none);
