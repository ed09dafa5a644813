// Host arrays of every dtype, and the dtypes of results. They are spelt out here, so that checks do not lean on core.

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
} as const;

export type DType = keyof typeof ARRAYS;
export type HostArray = (typeof ARRAYS)[DType]['prototype'];

export const DTYPES = Object.keys(ARRAYS) as DType[];

export const hostArray = (dtype: DType, length: number): HostArray => new ARRAYS[dtype](length);
export const widthOf = (dtype: DType): number => ARRAYS[dtype].BYTES_PER_ELEMENT;
export const isFloat = (dtype: DType): boolean => dtype.includes('f');
export const isHalf = (dtype: DType): boolean => isFloat(dtype) && widthOf(dtype) === 2;
const isBig = (dtype: DType): boolean => dtype === 'i64' || dtype === 'u64';
export const bytesOf = (array: HostArray): Uint8Array =>
  new Uint8Array(array.buffer, array.byteOffset, array.byteLength);

/** The result of `min` and `max`. */
export const valueDType = (dtype: DType): DType => (isHalf(dtype) ? 'f32' : dtype);
/** The result of `mean` and its kin. */
export const meanDType = (dtype: DType): DType => (dtype === 'f32' || widthOf(dtype) <= 2 ? 'f32' : 'f64');

/** The result of `sum` in a scan or a pool. */
export function sumDType(dtype: DType): DType {
  if (isFloat(dtype) || widthOf(dtype) > 2) return valueDType(dtype);
  return dtype.startsWith('i') ? 'i32' : 'u32';
}

/** The result of `sum` in a reduction. */
export const totalDType = (dtype: DType): DType => (isFloat(dtype) || isBig(dtype) ? valueDType(dtype) : 'f64');

/** A float sum is within this share of the sum of the magnitudes. */
export const sumTolerance = (dtype: DType): number => (isFloat(dtype) ? (dtype === 'f64' ? 2e-14 : 1e-5) : 0);

/** Stores numbers that `dtype` holds exactly. For 16-bit floats they must be positive and normal. */
export function encode(values: Float64Array, dtype: DType): HostArray {
  if (isBig(dtype)) return (ARRAYS[dtype] as typeof BigInt64Array).from(values, BigInt);
  if (!isHalf(dtype)) return new (ARRAYS[dtype] as typeof Float64Array)(values);
  const words = new Uint32Array(new Float32Array(values).buffer);
  return Uint16Array.from(words, (word) => (dtype === 'bf16' ? word >>> 16 : (word >>> 13) - ((127 - 15) << 10)));
}

/** Turns the bits of 16-bit floats into numbers, and passes other arrays through. */
export function decode(array: HostArray, dtype: DType): HostArray {
  if (!isHalf(dtype)) return array;
  const halves = array as Uint16Array;
  if (dtype === 'bf16') return new Float32Array(Uint32Array.from(halves, (bits) => bits << 16).buffer);
  return Float32Array.from(halves, (bits) => {
    const [sign, exponent, fraction] = [bits & 0x8000 ? -1 : 1, (bits >> 10) & 31, bits & 1023];
    if (exponent === 31) return fraction ? NaN : sign * Infinity;
    return sign * (exponent ? (1024 + fraction) * 2 ** (exponent - 25) : fraction * 2 ** -24);
  });
}
