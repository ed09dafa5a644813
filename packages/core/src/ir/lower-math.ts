// `exp` and `log` as polynomials, good to about 2 units in the last place, for targets that have none.
import { buildFn, inline } from './build';
import { uses } from './inspect';
import { add, bitcast, constant, convert, div, eq, gt, lt, mul, select, shl, shr, sub, type Term } from './term';
import type { Fn } from './types';

type Float = 'f32' | 'f64';

// ln 2 is split so that its high part times any exponent is exact.
const FORMATS = {
  f32: {
    integer: 'i32',
    mantissa: 23,
    bias: 127,
    ln2: [0.693359375, -2.1219444005469057e-4],
    expRange: [-104, 89],
    expDegree: 7,
    logTerms: 4,
  },
  f64: {
    integer: 'i64',
    mantissa: 52,
    bias: 1023,
    ln2: [0.6931471803691238, 1.9082149292705877e-10],
    expRange: [-746, 710],
    expDegree: 13,
    logTerms: 10,
  },
} as const;

function polynomial(x: Term, coefficients: readonly number[]): Term {
  const highest = constant(x.type, coefficients.at(-1)!);
  return coefficients.slice(0, -1).reduceRight<Term>((sum, coefficient) => add(mul(sum, x), coefficient), highest);
}

/** exp(x) = 2^k exp(r), with |r| <= ln 2 / 2. */
function exp(x: Term, type: Float): Term {
  const { integer, mantissa, bias, ln2, expRange, expDegree } = FORMATS[type];
  const clamped = select(lt(x, expRange[0]), expRange[0], select(gt(x, expRange[1]), expRange[1], x));
  const k = convert(add(mul(clamped, Math.LOG2E), select(lt(x, 0), constant(type, -0.5), 0.5)), 'i32');
  const r = sub(sub(clamped, mul(convert(k, type), ln2[0])), mul(convert(k, type), ln2[1]));
  const taylor = [1];
  for (let degree = 1; degree <= expDegree; degree++) taylor.push(taylor[degree - 1]! / degree);
  // Two factors, because 2^k alone overflows or is subnormal at the ends of the range.
  const powerOfTwo = (exponent: Term): Term => bitcast(shl(convert(add(exponent, bias), integer), mantissa), type);
  const half = shr(k, 1);
  return mul(mul(polynomial(r, taylor), powerOfTwo(half)), powerOfTwo(sub(k, half)));
}

/** log(x) = e ln 2 + 2 atanh(f / (2 + f)), with 1 + f between the roots of 1/2 and 2. */
function log(x: Term, type: Float): Term {
  const { integer, mantissa, bias, ln2, logTerms } = FORMATS[type];
  const subnormal = lt(x, 2 ** (1 - bias));
  const bits = bitcast(select(subnormal, mul(x, 2 ** mantissa), x), integer);
  const exponent = shr(sub(bits, bitcast(constant(type, Math.SQRT1_2), integer)), mantissa);
  const f = sub(bitcast(sub(bits, shl(exponent, mantissa)), type), 1);
  const e = convert(sub(convert(exponent, 'i32'), select(subnormal, constant('i32', mantissa), 0)), type);
  const s = div(f, add(f, 2));
  const square = mul(s, s);
  const series = Array.from({ length: logTerms }, (_, term) => 2 / (2 * term + 3));
  const logMantissa = sub(f, mul(s, sub(f, mul(square, polynomial(square, series)))));
  const finite = add(mul(e, ln2[0]), add(logMantissa, mul(e, ln2[1])));
  return select(gt(x, 0), select(eq(x, Infinity), x, finite), select(eq(x, 0), constant(type, -Infinity), NaN));
}

/** Replaces `exp` and `log` of the given types by arithmetic. */
export function lowerMath(fn: Fn, types: readonly Float[]): Fn {
  if (!uses(fn, 'exp') && !uses(fn, 'log')) return fn;
  return buildFn(fn.inputs, (inputs) =>
    inline(fn, inputs, (op, [x]) => {
      const type = types.find((candidate) => candidate === x!.type);
      if (type && op === 'exp') return exp(x!, type);
      return type && op === 'log' ? log(x!, type) : undefined;
    }),
  );
}
