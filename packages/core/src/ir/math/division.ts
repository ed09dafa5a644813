// Division that rounds down, and its remainder, which takes the divisor's sign. Both go by the exact quotient.
import { isFloat } from '../../base/dtypes';
import * as t from '../term';
import type { Term } from '../term';
import { formatOf, withSign } from './floats';
import { floor } from './rounding';

/** A finite size as `digits * 2^(exponent - bias - mantissa)`. */
function digitsOf(size: Term): { digits: Term; exponent: Term } {
  const { integer, mantissa } = formatOf(size);
  const bits = t.bitcast(size, integer);
  const exponent = t.max(t.shr(bits, mantissa), 1);
  return { digits: t.sub(bits, t.shl(t.sub(exponent, 1), mantissa)), exponent };
}

/**
 * The exact `a % b`, for finite `a >= b > 0`, with no loop: a's digits times a power of two, modulo b's digits, by
 * repeated squaring. A float estimates each quotient, and wrapping integers give what is left, which is small.
 */
function remainderOfSizes(a: Term, b: Term): Term {
  const { type, integer, mantissa } = formatOf(a);
  const [dividend, divisor] = [digitsOf(a), digitsOf(b)];
  const modulus = divisor.digits;
  const float = (n: Term): Term => t.convert(n, type);
  const inverse = t.div(t.constant(type, 1), float(modulus));
  const reduced = (n: Term, estimate = float(n)): Term =>
    t.sub(n, t.mul(t.convert(t.mul(estimate, inverse), integer), modulus));
  const product = (p: Term, q: Term): Term => reduced(reduced(t.mul(p, q), t.mul(float(p), float(q))));

  const gap = t.sub(dividend.exponent, divisor.exponent);
  const squarings = type === 'f32' ? 4 : 6;
  let power = reduced(t.shl(t.constant(integer, 1), t.shr(gap, squarings)));
  for (let bit = squarings - 1; bit >= 0; bit--) {
    power = product(power, t.select(t.eq(t.and(gap, 1 << bit), 0), power, t.add(power, power)));
  }
  const raised = (n: Term): Term => t.select(t.lt(n, 0), t.add(n, modulus), n);
  const near = raised(raised(product(power, dividend.digits)));
  const rest = t.select(t.lt(near, modulus), near, t.sub(near, modulus));
  return t.mul(t.mul(float(rest), 2 ** -mantissa), t.bitcast(t.shl(divisor.exponent, mantissa), type));
}

/** The size of `mod(x, y)`. */
function floatRemainder(x: Term, y: Term): Term {
  const [a, b] = [t.unary('abs', x), t.unary('abs', y)];
  const rest = t.select(t.lt(a, b), a, remainderOfSizes(a, b));
  const crosses = t.and(t.xor(t.lt(x, 0), t.lt(y, 0)), t.ne(rest, 0));
  return t.select(t.and(t.lt(a, Infinity), t.gt(b, 0)), t.select(crosses, t.sub(b, rest), rest), NaN);
}

/** Both are 0 for a zero divisor, as the result of `div` is. */
function divideIntegers(x: Term, y: Term): { quotient: Term; remainder: Term } {
  const quotient = t.div(x, y);
  const remainder = t.select(t.eq(y, 0), y, t.sub(x, t.mul(quotient, y)));
  if (x.type[0] === 'u') return { quotient, remainder };
  const crosses = t.and(t.lt(t.xor(remainder, y), 0), t.ne(remainder, 0));
  return {
    quotient: t.select(crosses, t.sub(quotient, 1), quotient),
    remainder: t.select(crosses, t.add(remainder, y), remainder),
  };
}

export function mod(x: Term, y: Term): Term {
  return isFloat(x.type) ? withSign(floatRemainder(x, y), y) : divideIntegers(x, y).remainder;
}

export function floorDiv(x: Term, y: Term): Term {
  if (!isFloat(x.type)) return divideIntegers(x, y).quotient;
  const quotient = t.div(x, y);
  const whole = floor(quotient);
  const rest = floatRemainder(x, y);
  // A large remainder shows that the division rounded up to a whole number, as 1 / 0.1 does.
  const roundedUp = t.and(t.eq(whole, quotient), t.ge(t.add(rest, rest), t.unary('abs', y)));
  const hasUnits = t.lt(t.unary('abs', whole), 2 ** (formatOf(x).mantissa + 1));
  return t.select(t.and(roundedUp, hasUnits), t.sub(whole, 1), whole);
}
