// The dtypes: how each is stored, and the type that its values have in expressions.
import { invalid, show } from './errors';

export type NumberType = 'i32' | 'u32' | 'f32' | 'i64' | 'u64' | 'f64';
export type ValueType = NumberType | 'bool';

/**
 * How a column lies in memory. `i8` and `i16` load as `i32`; `u8`, `u16` and `bit` as `u32`. A store keeps the low
 * bits. Item `i` of a `bit` buffer is bit `i & 31` of word `i >>> 5`.
 */
export type Storage = 'bit' | 'i8' | 'u8' | 'i16' | 'u16' | 'i32' | 'u32' | 'f32' | 'i64' | 'u64' | 'f64';

/** The type of an array's items. An open set: later releases may add more. */
export type DType = 'i8' | 'u8' | 'i16' | 'u16' | 'i32' | 'u32' | 'i64' | 'u64' | 'f16' | 'bf16' | 'f32' | 'f64';
export type IntegerDType = Exclude<DType, 'f16' | 'bf16' | 'f32' | 'f64'>;

/** The typed array that holds results of each dtype. */
export interface HostArrays {
  i8: Int8Array;
  u8: Uint8Array;
  i16: Int16Array;
  u16: Uint16Array;
  i32: Int32Array;
  u32: Uint32Array;
  i64: BigInt64Array;
  u64: BigUint64Array;
  f16: Uint16Array;
  bf16: Uint16Array;
  f32: Float32Array;
  f64: Float64Array;
}

export type TypedArray = HostArrays[DType];

export interface TypedArrayConstructor {
  new (length: number): TypedArray;
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): TypedArray;
}

const STORAGES: Record<Storage, { bytes: number; type: NumberType; array: TypedArrayConstructor }> = {
  bit: { bytes: 1 / 8, type: 'u32', array: Uint32Array },
  i8: { bytes: 1, type: 'i32', array: Int8Array },
  u8: { bytes: 1, type: 'u32', array: Uint8Array },
  i16: { bytes: 2, type: 'i32', array: Int16Array },
  u16: { bytes: 2, type: 'u32', array: Uint16Array },
  i32: { bytes: 4, type: 'i32', array: Int32Array },
  u32: { bytes: 4, type: 'u32', array: Uint32Array },
  i64: { bytes: 8, type: 'i64', array: BigInt64Array },
  u64: { bytes: 8, type: 'u64', array: BigUint64Array },
  f32: { bytes: 4, type: 'f32', array: Float32Array },
  f64: { bytes: 8, type: 'f64', array: Float64Array },
};

const DTYPES: readonly DType[] = ['i8', 'u8', 'i16', 'u16', 'i32', 'u32', 'i64', 'u64', 'f16', 'bf16', 'f32', 'f64'];

/** The most items in an array or a result. */
export const MAX_LENGTH = 2 ** 32 - 1;

/** The size of one item: 1/8 for `bit`. */
export function itemBytes(storage: Storage): number {
  return STORAGES[storage].bytes;
}

/** The type that a load gives and a store takes. */
export function loadedType(storage: Storage): NumberType {
  return STORAGES[storage].type;
}

/** The typed array that holds such items: words for `bit`. */
export function arrayConstructor(storage: Storage): TypedArrayConstructor {
  return STORAGES[storage].array;
}

export function isHalf(dtype: DType): dtype is 'f16' | 'bf16' {
  return dtype === 'f16' || dtype === 'bf16';
}

export function isFloat(dtype: DType | ValueType): dtype is 'f16' | 'bf16' | 'f32' | 'f64' {
  return dtype[0] === 'f' || dtype === 'bf16';
}

export function isBigInteger(dtype: DType | ValueType): dtype is 'i64' | 'u64' {
  return dtype === 'i64' || dtype === 'u64';
}

export function storageOf(dtype: DType): Storage {
  return isHalf(dtype) ? 'u16' : dtype;
}

export function bitsOf(dtype: DType): number {
  return itemBytes(storageOf(dtype)) * 8;
}

/** The type of a dtype's values in expressions: at least 32 bits wide. */
export function widened(dtype: DType): NumberType {
  return isHalf(dtype) ? 'f32' : loadedType(dtype);
}

/** The lowest and the highest value. */
export function rangeOf(dtype: DType): readonly [number | bigint, number | bigint] {
  if (isFloat(dtype)) return [-Infinity, Infinity];
  if (dtype === 'i64') return [-(2n ** 63n), 2n ** 63n - 1n];
  if (dtype === 'u64') return [0n, 2n ** 64n - 1n];
  const values = 2 ** bitsOf(dtype);
  return dtype[0] === 'i' ? [-values / 2, values / 2 - 1] : [0, values - 1];
}

export function checkDType(value: unknown, what: string): DType {
  if (DTYPES.includes(value as DType)) return value as DType;
  throw invalid(`${what} must be a dtype, but is ${show(value)}. Use one of ${DTYPES.join(', ')}.`);
}
