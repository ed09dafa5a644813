// The suite's own account of the dtypes, so that a mistake in core's cannot hide itself.

const ARRAYS = {
  i8: Int8Array,
  u8: Uint8Array,
  i16: Int16Array,
  u16: Uint16Array,
  i32: Int32Array,
  u32: Uint32Array,
  i64: BigInt64Array,
  u64: BigUint64Array,
  f16: Uint16Array,
  bf16: Uint16Array,
  f32: Float32Array,
  f64: Float64Array,
};

export type DType = keyof typeof ARRAYS;
export type Value = number | bigint;

/** Any typed array. */
export interface Items extends ArrayBufferView, Iterable<Value> {
  [index: number]: Value;
  readonly length: number;
  subarray(begin?: number, end?: number): Items;
  slice(begin?: number, end?: number): Items;
}

/** Items as they are stored: `f16` and `bf16` as their bits. */
export interface Column {
  readonly dtype: DType;
  readonly items: Items;
}

export const DTYPES = Object.keys(ARRAYS) as DType[];
export const NO_INDEX = 2 ** 32 - 1;

export const isHalf = (dtype: DType): boolean => dtype === 'f16' || dtype === 'bf16';
export const isFloat = (dtype: DType): boolean => dtype.includes('f');
export const isBig = (dtype: DType): boolean => dtype === 'i64' || dtype === 'u64';
export const bitsOf = (dtype: DType): number => ARRAYS[dtype].BYTES_PER_ELEMENT * 8;
export const newItems = (dtype: DType, length: number): Items => new ARRAYS[dtype](length);
export const holds = (items: unknown, dtype: DType): items is Items => items instanceof ARRAYS[dtype];
export const bytesOf = (items: Items): Uint8Array => new Uint8Array(items.buffer, items.byteOffset, items.byteLength);

/** The type of a dtype's values in expressions. */
export function widened(dtype: DType): DType {
  if (bitsOf(dtype) >= 32) return dtype;
  return isHalf(dtype) ? 'f32' : dtype[0] === 'i' ? 'i32' : 'u32';
}

export function rangeOf(dtype: DType): [Value, Value] {
  if (isFloat(dtype)) return [-Infinity, Infinity];
  const count = 1n << BigInt(bitsOf(dtype));
  const lowest = dtype[0] === 'i' ? -count / 2n : 0n;
  return [wrap(dtype, lowest), wrap(dtype, lowest + count - 1n)];
}

/** An integer as a typed array of `dtype` would keep it. */
export function wrap(dtype: DType, value: bigint): Value {
  const wrapped = (dtype[0] === 'i' ? BigInt.asIntN : BigInt.asUintN)(bitsOf(dtype), value);
  return isBig(dtype) ? wrapped : Number(wrapped);
}

const HALVES = { f16: { mantissa: 10, bias: 15 }, bf16: { mantissa: 7, bias: 127 } };

function fromHalf(dtype: DType, bits: number): number {
  const { mantissa, bias } = HALVES[dtype as 'f16'];
  const exponent = (bits & 0x7fff) >> mantissa;
  const fraction = (bits & ((1 << mantissa) - 1)) / (1 << mantissa);
  const sign = bits & 0x8000 ? -1 : 1;
  if (exponent === 2 * bias + 1) return fraction ? NaN : sign * Infinity;
  return sign * (exponent ? (1 + fraction) * 2 ** (exponent - bias) : fraction * 2 ** (1 - bias));
}

const single = new Float32Array(1);
const singleBits = new Uint32Array(single.buffer);

/** Cuts off what does not fit, which is good enough for making data. */
function toHalf(dtype: DType, value: number): number {
  single[0] = value;
  const bits = singleBits[0]!;
  if (dtype === 'bf16') return bits >>> 16;
  const exponent = ((bits >>> 23) & 255) - 112;
  const magnitude = exponent <= 0 ? 0 : exponent > 30 ? 0x7c00 : (exponent << 10) | ((bits >>> 13) & 1023);
  return Number.isNaN(value) ? 0x7e00 : ((bits >>> 16) & 0x8000) | magnitude;
}

/** The float of `dtype` that is nearest to `value`, or the even one of two. */
export function nearest(dtype: DType, value: number): number {
  if (!isHalf(dtype) || !Number.isFinite(value)) return dtype === 'f32' ? Math.fround(value) : value;
  const { mantissa, bias } = HALVES[dtype as 'f16'];
  const spacing = 2 ** (Math.max(Math.floor(Math.log2(Math.abs(value))), 1 - bias) - mantissa);
  const steps = value / spacing;
  const rounded = spacing * (Math.abs(steps % 1) === 0.5 ? 2 * Math.round(steps / 2) : Math.round(steps));
  return Math.abs(rounded) < 2 ** (bias + 1) ? rounded : rounded * Infinity;
}

export function makeColumn(dtype: DType, length: number, item: (position: number) => Value): Column {
  const items = newItems(dtype, length);
  if (isBig(dtype)) for (let i = 0; i < length; i++) items[i] = BigInt(item(i));
  else if (isHalf(dtype)) for (let i = 0; i < length; i++) items[i] = toHalf(dtype, item(i) as number);
  else for (let i = 0; i < length; i++) items[i] = Number(item(i));
  return { dtype, items };
}

export function columnOf(dtype: DType, values: ArrayLike<Value>): Column {
  return makeColumn(dtype, values.length, (i) => values[i]!);
}

/** The numbers that a column stands for. */
export function valuesOf({ dtype, items }: Column): Items {
  return isHalf(dtype) ? Float64Array.from(items, (bits) => fromHalf(dtype, bits as number)) : items;
}
