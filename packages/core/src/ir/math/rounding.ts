// Rounding to whole numbers, as `Math` does it. An integer stays as it is.
import { isFloat } from '../../base/dtypes';
import { add, convert, ge, gt, lt, select, sub, type Term, unary } from '../term';
import { formatOf, withSign } from './floats';

export function trunc(x: Term): Term {
  if (!isFloat(x.type)) return x;
  const size = unary('abs', x);
  const allWhole = 2 ** formatOf(x).mantissa;
  // Conversions to and from 64-bit integers are slow, so f64 lets an addition do the rounding.
  const near = x.type === 'f32' ? convert(convert(size, 'i32'), 'f32') : sub(add(size, allWhole), allWhole);
  const whole = x.type === 'f32' ? near : select(gt(near, size), sub(near, 1), near);
  return select(lt(size, allWhole), withSign(whole, x), x);
}

export function floor(x: Term): Term {
  const whole = trunc(x);
  return whole === x ? x : select(lt(x, whole), sub(whole, 1), whole);
}

export function ceil(x: Term): Term {
  const whole = trunc(x);
  return whole === x ? x : select(gt(x, whole), add(whole, 1), whole);
}

/** A half goes up. */
export function round(x: Term): Term {
  const whole = trunc(x);
  if (whole === x) return x;
  const fraction = sub(x, whole);
  return select(ge(fraction, 0.5), add(whole, 1), select(lt(fraction, -0.5), sub(whole, 1), whole));
}

export function sign(x: Term): Term {
  return select(gt(x, 0), 1, x.type[0] === 'u' ? x : select(lt(x, 0), -1, x));
}
