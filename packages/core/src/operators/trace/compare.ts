// Comparisons with a JS number, which answer as `x[i] > number` would although the type may not hold that number.
// The terms have the same form for every number, so that a new threshold compiles nothing.
import { isFloat, rangeOf } from '../../base/dtypes';
import { fromWords, wordsOf } from '../../ir/bits';
import * as t from '../../ir/term';
import type { NumberType } from '../../ir/types';
import { canHold, capturesNumbers, literal } from './recording';

/** A table of its own, since `t[how]` would make a bundler keep every export of `t`. */
export const COMPARISONS = { gt: t.gt, ge: t.ge, lt: t.lt, le: t.le, eq: t.eq, ne: t.ne };

export type Comparison = keyof typeof COMPARISONS;

const BOUND = 'The bound';

/** The nearest float on one side of `value`, or equal to it. */
function roundFloat(type: 'f32' | 'f64', value: number | bigint, up: boolean): number {
  const nearest = type === 'f32' ? Math.fround(Number(value)) : Number(value);
  if (!(up ? nearest < value : nearest > value)) return nearest;
  const step = up === value > 0 ? 1 : -1;
  const words = wordsOf(type, nearest);
  const bits = type === 'f32' ? words[0]! + step : (fromWords('u64', words) as bigint) + BigInt(step);
  return fromWords(type, wordsOf(type === 'f32' ? 'u32' : 'u64', bits)) as number;
}

function compareFloat(how: Comparison, x: t.Term, type: 'f32' | 'f64', value: number | bigint): t.Term {
  const rounded = roundFloat(type, value, how === 'lt' || how === 'ge');
  const equalsNothing = (how === 'eq' || how === 'ne') && rounded < value;
  return COMPARISONS[how](x, literal(type, equalsNothing ? NaN : rounded, BOUND));
}

/** The last integer that passes, or nothing if no integer of the type does. */
function integerBound(how: Comparison, type: NumberType, value: number | bigint): number | bigint | undefined {
  if (how === 'eq') return canHold(type, value) ? value : undefined;
  if (Number.isNaN(value)) return undefined;
  const [lowest, highest] = rangeOf(type);
  const rounding = how === 'gt' || how === 'le' ? Math.floor : Math.ceil;
  const whole = typeof value === 'bigint' ? value : BigInt(rounding(Math.max(-1e20, Math.min(value, 1e20))));
  const bound = whole + (how === 'gt' ? 1n : how === 'lt' ? -1n : 0n);
  const isLowerBound = how[0] === 'g';
  if (isLowerBound ? bound > highest : bound < lowest) return undefined;
  return bound < lowest ? lowest : bound > highest ? highest : bound;
}

export function compareWithNumber(how: Comparison, x: t.Term, value: number | bigint): t.Term {
  const type = x.type as NumberType;
  if (isFloat(type)) return compareFloat(how, x, type, value);
  if (how === 'ne') return t.not(compareWithNumber('eq', x, value));
  const bound = integerBound(how, type, value);
  const within = (how === 'eq' ? t.eq : how[0] === 'g' ? t.ge : t.le)(x, literal(type, bound ?? 0, BOUND));
  if (capturesNumbers()) return t.and(within, t.ne(literal('u32', bound === undefined ? 0 : 1, BOUND), 0));
  return bound === undefined ? t.constant('bool', false) : within;
}
