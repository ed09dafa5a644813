// Between what a column stores and the value that expressions see. Backends know `f16` and `bf16` only as `u16`.
import { bitsOf, type DType, isFloat, isHalf, rangeOf, widened } from '../base/dtypes';
import {
  add,
  and,
  bitcast,
  convert,
  eq,
  gt,
  isNaN,
  lt,
  max,
  min,
  mul,
  or,
  select,
  shl,
  shr,
  sub,
  type Term,
} from './term';

const F16_REBIAS = (127 - 15) << 23;

function decodeF16(bits: Term): Term {
  const magnitude = and(bits, 0x7fff);
  const normal = add(shl(magnitude, 13), F16_REBIAS);
  // By conversion, not by scaling the bits: a GPU may flush the f32 subnormal that this would pass through.
  const subnormal = bitcast(mul(convert(bitcast(magnitude, 'i32'), 'f32'), 2 ** -24), 'u32');
  const unsigned = select(
    lt(magnitude, 0x400),
    subnormal,
    select(lt(magnitude, 0x7c00), normal, or(normal, 0x7f800000)),
  );
  return bitcast(or(unsigned, shl(and(bits, 0x8000), 16)), 'f32');
}

/** `bits >> count`, rounded to nearest even. */
function roundedShift(bits: Term, count: number): Term {
  return shr(add(add(bits, 2 ** (count - 1) - 1), and(shr(bits, count), 1)), count);
}

function encodeF16(x: Term): Term {
  const bits = bitcast(x, 'u32');
  const magnitude = and(bits, 0x7fffffff);
  const normal = min(roundedShift(sub(magnitude, F16_REBIAS), 13), 0x7c00);
  // In [0.5, 1) an f32 has the spacing of f16 subnormals, so the addition does the rounding.
  const subnormal = sub(bitcast(add(bitcast(magnitude, 'f32'), 0.5), 'u32'), 0x3f000000);
  const unsigned = select(gt(magnitude, 0x7f800000), 0x7e00, select(lt(magnitude, 0x38800000), subnormal, normal));
  return or(unsigned, and(shr(bits, 16), 0x8000));
}

/** Rounds to odd, so that a second rounding to fewer bits gives what one rounding would. */
function toOddF32(x: Term): Term {
  if (x.type === 'f32') return x;
  const wide = convert(x, 'f64');
  const rounded = convert(wide, 'f32');
  const bits = bitcast(rounded, 'u32');
  const back = convert(rounded, 'f64');
  const overshot = select(lt(wide, 0), lt(back, wide), gt(back, wide));
  return bitcast(select(eq(back, wide), bits, or(select(overshot, sub(bits, 1), bits), 1)), 'f32');
}

/** The value of an item, from what a load of its storage gave, or from the same bits in another type. */
export function decode(dtype: DType, loaded: Term): Term {
  if (dtype === 'f16') return decodeF16(loaded);
  return dtype === 'bf16' ? bitcast(shl(loaded, 16), 'f32') : bitcast(loaded, widened(dtype));
}

/** Any number as a `dtype`: its new value, and what a store of that dtype takes. */
export function cast(x: Term, dtype: DType): { value: Term; stored: Term } {
  if (isHalf(dtype)) {
    const single = toOddF32(x);
    const stored =
      dtype === 'f16' ? encodeF16(single) : select(isNaN(single), 0x7fc0, roundedShift(bitcast(single, 'u32'), 16));
    return { value: decode(dtype, stored), stored };
  }
  const wide = convert(x, widened(dtype));
  const spare = 32 - bitsOf(dtype);
  if (spare <= 0) return { value: wide, stored: wide };
  if (!isFloat(x.type)) return { value: shr(shl(wide, spare), spare), stored: wide };
  const [lowest, highest] = rangeOf(dtype);
  const saturated = min(max(wide, lowest), highest);
  return { value: saturated, stored: saturated };
}
