// Scalars as the 32-bit words that hold them.
import type { NumberType, Scalar, ValueType } from './types';

const scratch = new ArrayBuffer(8);
const words = new Uint32Array(scratch);
const views: Record<NumberType, Record<number, number | bigint>> = {
  i32: new Int32Array(scratch),
  u32: words,
  f32: new Float32Array(scratch),
  i64: new BigInt64Array(scratch),
  u64: new BigUint64Array(scratch),
  f64: new Float64Array(scratch),
};

export function wordCount(type: ValueType): 1 | 2 {
  return type[1] === '6' ? 2 : 1;
}

/** The bits of a scalar, low word first. */
export function wordsOf(type: ValueType, value: Scalar): number[] {
  if (type === 'bool') return [value ? 1 : 0];
  views[type][0] = value as number | bigint;
  return wordCount(type) === 2 ? [words[0]!, words[1]!] : [words[0]!];
}

export function fromWords(type: NumberType, source: ArrayLike<number>, first = 0): number | bigint {
  words[0] = source[first]!;
  words[1] = source[first + 1] ?? 0;
  return views[type][0]!;
}

/** The bits of a scalar as one `u32`, or as a `u64`. */
export function unsignedBits(type: NumberType, value: number | bigint): number | bigint {
  return fromWords(wordCount(type) === 2 ? 'u64' : 'u32', wordsOf(type, value));
}
