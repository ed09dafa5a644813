// What the math functions share: the two float formats, and ways to take a float apart.
// They are built from the IR's own operations, so every backend has them. None relies on `(a + b) - a` in `f32`, which a
// WGSL compiler folds: parts are cut on the bits.
import { rangeOf } from '../../base/dtypes';
import { add, and, bitcast, constant, convert, eq, gt, lt, mul, or, select, shl, shr, sub, type Term } from '../term';

export type Float = 'f32' | 'f64';

// ln 2 is split so that its high part times any exponent is exact.
const FORMATS = {
  f32: {
    type: 'f32',
    integer: 'i32',
    mantissa: 23,
    bias: 127,
    ln2: [0.693359375, -2.1219444005469057e-4],
    expRange: [-104, 89],
    expDegree: 7,
    logTerms: 4,
  },
  f64: {
    type: 'f64',
    integer: 'i64',
    mantissa: 52,
    bias: 1023,
    ln2: [0.6931471803691238, 1.9082149292705877e-10],
    expRange: [-746, 710],
    expDegree: 13,
    logTerms: 10,
  },
} as const;

export function formatOf(x: Term): (typeof FORMATS)[Float] {
  return FORMATS[x.type as Float];
}

export function polynomial(x: Term, coefficients: readonly number[]): Term {
  const highest = constant(x.type, coefficients.at(-1)!);
  return coefficients.slice(0, -1).reduceRight<Term>((sum, coefficient) => add(mul(sum, x), coefficient), highest);
}

/** The coefficients of exp, from that of x^first to that of x^last. */
export function expSeries(first: number, last: number): number[] {
  const series = [1];
  for (let degree = 1; degree <= last; degree++) series.push(series[degree - 1]! / degree);
  return series.slice(first);
}

/** The coefficients in s^2 of (2 atanh(s) - 2s) / s^3. */
export function atanhSeries(terms: number): number[] {
  return Array.from({ length: terms }, (_, term) => 2 / (2 * term + 3));
}

/** `size`, whose sign bit is clear, with that of `sign`. */
export function withSign(size: Term, sign: Term): Term {
  const { type, integer } = formatOf(size);
  return bitcast(or(bitcast(size, integer), and(bitcast(sign, integer), rangeOf(integer)[0])), type);
}

/** The nearest whole number of times ln 2 in `x`, as `i32`. */
export function twosIn(x: Term): Term {
  return convert(add(mul(x, Math.LOG2E), select(lt(x, 0), constant(x.type, -0.5), 0.5)), 'i32');
}

/** x * 2^twos. It takes two factors, because 2^twos alone overflows or is subnormal at the ends of the range. */
export function scaled(x: Term, twos: Term): Term {
  const { type, integer, mantissa, bias } = formatOf(x);
  const powerOfTwo = (exponent: Term): Term => bitcast(shl(convert(add(exponent, bias), integer), mantissa), type);
  const half = shr(twos, 1);
  return mul(mul(x, powerOfTwo(half)), powerOfTwo(sub(twos, half)));
}

/** A positive, finite `x` as `near * 2^twos`, with `near` between the roots of 1/2 and 2. Both are floats. */
export function nearOne(x: Term): { near: Term; twos: Term } {
  const { type, integer, mantissa, bias } = formatOf(x);
  const subnormal = lt(x, 2 ** (1 - bias));
  // A GPU may flush an f32 subnormal in arithmetic, but not its bits as an integer.
  const [enlarged, gained] =
    type === 'f32' ? [convert(bitcast(x, integer), type), mantissa + bias - 1] : [mul(x, 2 ** mantissa), mantissa];
  const bits = bitcast(select(subnormal, enlarged, x), integer);
  const exponent = shr(sub(bits, bitcast(constant(type, Math.SQRT1_2), integer)), mantissa);
  return {
    near: bitcast(sub(bits, shl(exponent, mantissa)), type),
    twos: convert(sub(convert(exponent, 'i32'), select(subnormal, constant('i32', gained), 0)), type),
  };
}

/** `finite` where `x` has a finite logarithm, and else what any logarithm of it is. */
export function asLogarithm(x: Term, finite: Term): Term {
  return select(gt(x, 0), select(eq(x, Infinity), x, finite), select(eq(x, 0), constant(x.type, -Infinity), NaN));
}
