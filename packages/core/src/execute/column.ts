// Columns: ranges of items in host or in device memory, which core cuts up and hands to plans.
import type { AnyPlan, Storage, View } from '../contract/plan';
import { arrayConstructor, itemBytes, type TypedArray } from '../base/dtypes';
import { toUpsweepError } from '../base/errors';
import { Chunked, piecesOf } from '../contract/host-views';
import { extentOf } from '../contract/views';

export interface Column extends View<unknown> {
  /** If set, `buffer` is an `ArrayBuffer` or a `SharedArrayBuffer`, or for an input `Chunked`. There is no stride. */
  readonly host?: boolean;
}

/** A plan before staging: any of its views may be a host column, of any length. */
export type Task = AnyPlan<unknown>;

export function slice(column: Column, begin: number, length: number): Column {
  const { buffer, storage, offset, stride, host } = column;
  if (stride === undefined) return { buffer, storage, offset: offset + begin, length, host };
  return { buffer, storage, offset: offset + begin * stride, length, stride: length > 1 ? stride : undefined };
}

export function isChunked(column: Column): boolean {
  return column.buffer instanceof Chunked;
}

/** Whether its items lie side by side. */
export function isDense(column: Column): boolean {
  return column.stride === undefined && !isChunked(column);
}

export function sliceAll(columns: readonly Column[], begin: number, length: number): Column[] {
  return columns.map((column) => slice(column, begin, length));
}

/** The same bytes as items of another storage. Only a dense column may change the size of its items. */
export function retype(column: Column, storage: Storage): Column {
  if (storage === column.storage) return column;
  const scale = itemBytes(column.storage) / itemBytes(storage);
  const { buffer, offset, length, stride, host } = column;
  return { buffer, storage, offset: offset * scale, length: length * scale, stride, host };
}

/** The bytes from a column's first item to its last. Bits come in whole words. */
export function byteRange(column: Column): { start: number; bytes: number } {
  const { storage, offset, length } = column;
  if (storage !== 'bit') return { start: offset * itemBytes(storage), bytes: extentOf(column) * itemBytes(storage) };
  const firstWord = Math.floor(offset / 32);
  return { start: firstWord * 4, bytes: (Math.ceil((offset + length) / 32) - firstWord) * 4 };
}

/** The column itself or, for bits, the words that hold them. */
export function wholeItems(column: Column): Column {
  if (column.storage !== 'bit') return column;
  const { start, bytes } = byteRange(column);
  return { buffer: column.buffer, storage: 'u32', offset: start / 4, length: bytes / 4, host: column.host };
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

/** A typed array over a host column, or a copy of a chunked one. */
export function hostItems(column: Column): TypedArray {
  const { buffer, storage, offset, length } = column;
  if (!isChunked(column))
    return new (arrayConstructor(storage))(buffer as ArrayBufferLike, offset * itemBytes(storage), length);
  const items = newHostArray(storage, length);
  let filled = 0;
  for (const piece of piecesOf(column)) {
    new Uint8Array(items.buffer, filled, piece.length).set(piece);
    filled += piece.length;
  }
  return items;
}

export function hostBytes(column: Column): Uint8Array {
  const { start, bytes } = byteRange(column);
  return new Uint8Array(column.buffer as ArrayBufferLike, start, bytes);
}

export function overlap(left: Column, right: Column): 'none' | 'exact' | 'partial' {
  if (left.buffer !== right.buffer || !left.length || !right.length) return 'none';
  const [a, b] = [byteRange(left), byteRange(right)];
  if (a.start >= b.start + b.bytes || b.start >= a.start + a.bytes) return 'none';
  const alike = left.length === right.length && left.stride === right.stride;
  if (alike && a.start === b.start && a.bytes === b.bytes) return 'exact';
  return interleave(left, right) ? 'none' : 'partial';
}

/** Whether each column keeps to the gaps of the other. A dense one counts as a single, wide item. */
function interleave(left: Column, right: Column): boolean {
  const period = ({ stride = 0, storage }: Column): number => stride * itemBytes(storage);
  const width = (column: Column): number => (column.stride ? itemBytes(column.storage) : byteRange(column).bytes);
  let [common, rest] = [period(left), period(right)];
  while (rest) [common, rest] = [rest, common % rest];
  const apart = (((byteRange(right).start - byteRange(left).start) % common) + common) % common;
  return apart >= width(left) && common - apart >= width(right);
}
