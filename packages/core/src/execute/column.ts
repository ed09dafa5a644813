// Columns: ranges of items in host or in device memory, which core cuts up and hands to plans.
import type { AnyPlan, Storage, View } from '../contract/plan';
import { arrayConstructor, itemBytes, type TypedArray } from '../base/dtypes';
import { toUpsweepError } from '../base/errors';

export interface Column extends View<unknown> {
  /** If set, `buffer` is an `ArrayBuffer` or a `SharedArrayBuffer`. */
  readonly host?: boolean;
}

/** A plan before staging: any of its views may be a host column, of any length. */
export type Task = AnyPlan<unknown>;

export function slice(column: Column, begin: number, length: number): Column {
  return { buffer: column.buffer, storage: column.storage, offset: column.offset + begin, length, host: column.host };
}

export function sliceAll(columns: readonly Column[], begin: number, length: number): Column[] {
  return columns.map((column) => slice(column, begin, length));
}

/** The same bytes as items of another storage. */
export function retype(column: Column, storage: Storage): Column {
  if (storage === column.storage) return column;
  const scale = itemBytes(column.storage) / itemBytes(storage);
  const { buffer, offset, length, host } = column;
  return { buffer, storage, offset: offset * scale, length: length * scale, host };
}

/** The bytes that a column covers. Bits come in whole words. */
export function byteRange({ storage, offset, length }: Column): { start: number; bytes: number } {
  if (storage !== 'bit') return { start: offset * itemBytes(storage), bytes: length * itemBytes(storage) };
  const firstWord = Math.floor(offset / 32);
  return { start: firstWord * 4, bytes: (Math.ceil((offset + length) / 32) - firstWord) * 4 };
}

export function hostColumn(array: ArrayBufferView & { length: number }, storage: Storage): Column {
  return {
    buffer: array.buffer,
    storage,
    offset: array.byteOffset / itemBytes(storage),
    length: array.length,
    host: true,
  };
}

export function newHostArray(storage: Storage, length: number): TypedArray {
  try {
    return new (arrayConstructor(storage))(length);
  } catch (error) {
    throw toUpsweepError(error, 'out-of-memory', `No host memory for ${length} items of ${storage}; use a stream`);
  }
}

const SLAB_BYTES = 4096;
let slab = new ArrayBuffer(0);
let slabUsed = 0;

/** Zeroed host memory that no user will see. Single items share a buffer, since making one costs more than a small call. */
export function hostScratch(storage: Storage, length: number): Column {
  if (length !== 1) return hostColumn(newHostArray(storage, length), storage);
  if (slabUsed === slab.byteLength) [slab, slabUsed] = [new ArrayBuffer(SLAB_BYTES), 0];
  slabUsed += 8;
  return { buffer: slab, storage, offset: (slabUsed - 8) / itemBytes(storage), length, host: true };
}

/** A typed array over a host column. */
export function hostItems({ buffer, storage, offset, length }: Column): TypedArray {
  return new (arrayConstructor(storage))(buffer as ArrayBufferLike, offset * itemBytes(storage), length);
}

export function hostBytes(column: Column): Uint8Array {
  const { start, bytes } = byteRange(column);
  return new Uint8Array(column.buffer as ArrayBufferLike, start, bytes);
}

export function overlap(left: Column, right: Column): 'none' | 'exact' | 'partial' {
  if (left.buffer !== right.buffer || !left.length || !right.length) return 'none';
  const [a, b] = [byteRange(left), byteRange(right)];
  if (a.start >= b.start + b.bytes || b.start >= a.start + a.bytes) return 'none';
  return a.start === b.start && a.bytes === b.bytes && left.length === right.length ? 'exact' : 'partial';
}
