// `pow` and `log10`. Both take a logarithm with half as many digits again as a float has, so that a result which a float
// can hold, such as 10^2 or log10(1000), comes out exactly.
import { fromWords, wordsOf } from '../bits';
import * as t from '../term';
import { add, div, mul, select, sub, type Term } from '../term';
import {
  asLogarithm,
  atanhSeries,
  expSeries,
  type Float,
  formatOf,
  nearOne,
  polynomial,
  scaled,
  twosIn,
  withSign,
} from './floats';
import { trunc } from './rounding';

/** The sum of two floats. `head` has only half a float's digits, so the product of two heads is exact. */
interface Long {
  readonly head: Term;
  readonly tail: Term;
}

const TAIL_BITS = { f32: 12, f64: 27 };

/** The highest exponent of an integer. */
export const MAX_INTEGER_POWER = 63;

function headOf(x: Term): Term {
  const { type, integer } = formatOf(x);
  return t.bitcast(t.and(t.bitcast(x, integer), -(2 ** TAIL_BITS[type])), type);
}

function long(exact: Term, small?: Term): Long {
  const head = headOf(exact);
  return { head, tail: small ? add(sub(exact, head), small) : sub(exact, head) };
}

/** The constant `value + beyond`, where `beyond` is what an f64 cannot hold of it. */
function longConstant(type: Float, value: number, beyond: number): Long {
  const words = wordsOf(type, value);
  words[0]! &= -(2 ** TAIL_BITS[type]);
  const head = fromWords(type, words) as number;
  return { head: t.constant(type, head), tail: t.constant(type, value - head + beyond) };
}

const rounded = ({ head, tail }: Long): Term => add(head, tail);

function times(a: Long, b: Long): Long {
  return long(mul(a.head, b.head), add(mul(a.head, b.tail), mul(a.tail, rounded(b))));
}

/** `a` is the larger, or 0. */
function plus(a: Long, b: Long): Long {
  const head = headOf(add(a.head, b.head));
  return { head, tail: add(add(sub(a.head, head), b.head), add(a.tail, b.tail)) };
}

/** For a positive, finite `x`: twos ln 2 + 2 atanh(s), with s = f / (2 + f). */
function longLog(x: Term): Long {
  const { type, ln2, logTerms } = formatOf(x);
  const { near, twos } = nearOne(x);
  const f = sub(near, 1);
  const divisor = add(near, 1);
  const divisorHead = headOf(divisor);
  const head = headOf(div(f, divisor));
  const rest = sub(sub(f, mul(head, divisorHead)), mul(head, sub(near, sub(divisorHead, 1))));
  const s = { head, tail: div(rest, divisor) };

  const square = times(s, s);
  const later = mul(rounded(square), polynomial(rounded(square), atanhSeries(logTerms + 2).slice(1)));
  const series = plus(longConstant(type, 2 / 3, 2 ** -53 / 3), long(later));
  const logNear = times(s, plus(longConstant(type, 2, 0), times(square, series)));
  return plus(long(mul(twos, ln2[0]), mul(twos, ln2[1])), logNear);
}

function expOfLong(x: Long): Term {
  const { type, ln2, expRange, expDegree } = formatOf(x.head);
  const whole = rounded(x);
  const twos = twosIn(whole);
  const head = sub(x.head, mul(t.convert(twos, type), ln2[0]));
  const tail = sub(x.tail, mul(t.convert(twos, type), ln2[1]));
  const r = add(head, tail);
  const higher = mul(mul(r, r), polynomial(r, expSeries(2, expDegree + 1)));
  const finite = scaled(add(add(head, add(tail, higher)), 1), twos);
  return select(t.lt(whole, expRange[0]), 0, select(t.gt(whole, expRange[1]), Infinity, finite));
}

export function log10(x: Term): Term {
  return asLogarithm(x, rounded(times(longLog(x), longConstant(formatOf(x).type, Math.LOG10E, 1.098319650216765e-17))));
}

export function pow(x: Term, y: Term): Term {
  const { type, mantissa } = formatOf(x);
  const size = t.unary('abs', x);
  // Beyond this every result but 1 is out of range, and the product could overflow.
  const limit = 2 ** (mantissa + 12);
  const ordinary = expOfLong(times(long(t.min(t.max(y, -limit), limit)), longLog(size)));
  const extreme = select(t.xor(t.eq(size, 0), t.lt(y, 0)), t.constant(type, 0), Infinity);
  const isOrdinary = t.and(t.gt(size, 0), t.lt(size, Infinity));
  const magnitude = select(isOrdinary, ordinary, extreme);

  const half = mul(y, 0.5);
  const isWhole = t.eq(trunc(y), y);
  const isOdd = t.and(isWhole, t.ne(trunc(half), half));
  const hasNoValue = [
    t.isNaN(x),
    t.isNaN(y),
    t.and(t.and(isOrdinary, t.lt(x, 0)), t.not(isWhole)),
    t.and(t.eq(size, 1), t.eq(t.unary('abs', y), Infinity)),
  ].reduce((any, next) => t.or(any, next));
  return select(t.eq(y, 0), 1, select(hasNoValue, NaN, select(isOdd, withSign(magnitude, x), magnitude)));
}

/** It wraps, as `mul` does. `exponent` is a `u32` of at most `MAX_INTEGER_POWER`. */
export function integerPow(x: Term, exponent: Term): Term {
  let power = t.constant(x.type, 1);
  for (let bit = (MAX_INTEGER_POWER + 1) / 2; bit >= 1; bit /= 2) {
    power = mul(mul(power, power), select(t.eq(t.and(exponent, bit), 0), 1, x));
  }
  return power;
}
