// `exp`, `log` and their relatives, good to a few units in the last place.
import { add, convert, div, eq, gt, lt, mul, select, sub, type Term, unary } from '../term';
import { asLogarithm, atanhSeries, expSeries, formatOf, nearOne, polynomial, scaled, twosIn, withSign } from './floats';

/** exp(x) = 2^k exp(r), with |r| <= ln 2 / 2. */
export function exp(x: Term): Term {
  const { type, ln2, expRange, expDegree } = formatOf(x);
  const clamped = select(lt(x, expRange[0]), expRange[0], select(gt(x, expRange[1]), expRange[1], x));
  const k = twosIn(clamped);
  const r = sub(sub(clamped, mul(convert(k, type), ln2[0])), mul(convert(k, type), ln2[1]));
  return scaled(polynomial(r, expSeries(0, expDegree)), k);
}

/** log(1 + f) = 2 atanh(f / (2 + f)), for 1 + f between the roots of 1/2 and 2. */
function logNearOne(f: Term): Term {
  const s = div(f, add(f, 2));
  const square = mul(s, s);
  return sub(f, mul(s, sub(f, mul(square, polynomial(square, atanhSeries(formatOf(f).logTerms))))));
}

/** log((1 + f) * 2^twos) */
function logOfParts(f: Term, twos: Term): Term {
  const { ln2 } = formatOf(f);
  return add(mul(twos, ln2[0]), add(logNearOne(f), mul(twos, ln2[1])));
}

/** For a function that is `x` itself to within rounding near 0. That keeps -0, and subnormals on a GPU. */
function exceptNearZero(x: Term, value: Term): Term {
  return select(lt(unary('abs', x), 2 ** -(formatOf(x).mantissa + 2)), x, value);
}

export function log(x: Term): Term {
  const { near, twos } = nearOne(x);
  return asLogarithm(x, logOfParts(sub(near, 1), twos));
}

/** Exact at the powers of two. */
export function log2(x: Term): Term {
  const { near, twos } = nearOne(x);
  return asLogarithm(x, add(twos, mul(logNearOne(sub(near, 1)), Math.LOG2E)));
}

export function log1p(x: Term): Term {
  const sum = add(x, 1);
  const { near, twos } = nearOne(sum);
  return exceptNearZero(x, asLogarithm(sum, logOfParts(select(eq(twos, 0), x, sub(near, 1)), twos)));
}

export function expm1(x: Term): Term {
  const series = add(x, mul(mul(x, x), polynomial(x, expSeries(2, formatOf(x).expDegree + 5))));
  return exceptNearZero(x, select(lt(unary('abs', x), 1), series, sub(unary('exp', x), 1)));
}

export function tanh(x: Term): Term {
  const below = expm1(mul(unary('abs', x), -2));
  return exceptNearZero(x, withSign(unary('abs', div(below, add(below, 2))), x));
}
