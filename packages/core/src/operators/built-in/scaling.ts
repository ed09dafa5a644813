// Floats with an exponent kept apart, for partial results that lie beyond the range of their type.
import type { DType } from '../../base/dtypes';
import type { Condition, Expr } from '../trace/types';
import type { Float } from './support';

export const FORMATS = {
  f32: { bits: 'i32', mantissa: 23, bias: 127 },
  f64: { bits: 'i64', mantissa: 52, bias: 1023 },
} as const;

/** Whether items of `dtype` come near the ends of the range of `float`. */
export function fillsRange(dtype: DType, float: Float): boolean {
  return dtype === float || (dtype === 'bf16' && float === 'f32');
}

/** The bits of a float as a signed integer. From 0 up they compare as the floats do, which is cheaper in WGSL. */
export function bitsOfFloat(x: Expr): Expr {
  return x.reinterpret(FORMATS[x.type as Float].bits);
}

/** The exponent field, as `i32`: 0 for zeros and subnormals, and `2 * bias + 1` for infinities and NaN. */
export function exponentField(x: Expr): Expr {
  const { mantissa, bias } = FORMATS[x.type as Float];
  return bitsOfFloat(x)
    .to(x.type === 'f32' ? 'u32' : 'u64')
    .shr(mantissa)
    .to('i32')
    .bitAnd(2 * bias + 1);
}

/** The power of two with this exponent field, or 0 for a field of 0. */
export function fromExponentField(field: Expr, float: Float): Expr {
  const { bits, mantissa } = FORMATS[float];
  return field.to(bits).shl(mantissa).reinterpret(float);
}

/** `x * 2 ** exponent`, for an exponent of 0 or less. What is out of reach of one factor becomes 0. */
export function shrunk(x: Expr, exponent: Expr): Expr {
  const float = x.type as Float;
  return x.mul(fromExponentField(exponent.add(FORMATS[float].bias).max(0), float));
}

/** `x * 2 ** exponent`, for an `x` that is far from the ends of the range, and an exponent of any size. */
export function scaled(x: Expr, exponent: Expr): Expr {
  const float = x.type as Float;
  const { bias } = FORMATS[float];
  const whole = exponent
    .max(2 - 2 * bias)
    .min(2 * bias)
    .to('i32');
  const half = whole.shr(1);
  const halfway = x.mul(fromExponentField(half.add(bias), float));
  // The select keeps a compiler from merging the two factors into one that is out of range.
  return halfway
    .isNaN()
    .select(NaN, halfway)
    .mul(fromExponentField(whole.sub(half).add(bias), float));
}

export interface Split {
  /** From 1 to below 2 in size, or else 0, infinite or NaN. */
  readonly fraction: Expr;
  readonly exponent: Expr;
}

/** `x` as `fraction * 2 ** exponent`, exactly. */
export function split(x: Expr): Split {
  const float = x.type as Float;
  const { mantissa, bias } = FORMATS[float];
  const subnormal = exponentField(x).eq(0);
  const normal = subnormal.select(x.mul(2 ** mantissa), x);
  const field = exponentField(normal);
  const special = field.eq(0).or(field.eq(2 * bias + 1));
  const exponent = special.select(0, field.sub(bias));
  const fraction = bitsOfFloat(normal).sub(exponent.to(FORMATS[float].bits).shl(mantissa)).reinterpret(float);
  return { fraction, exponent: subnormal.select(exponent.sub(mantissa), exponent) };
}

export function isInfiniteOrNaN(x: Expr): Condition {
  const { mantissa, bias } = FORMATS[x.type as Float];
  const field = (2 * bias + 1) * 2 ** mantissa;
  const mask = x.type === 'f32' ? field : BigInt(field);
  return bitsOfFloat(x).bitAnd(mask).eq(mask);
}
