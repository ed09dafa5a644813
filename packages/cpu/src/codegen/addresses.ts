// What the first page of each memory holds. One job runs at a time, so its arguments have fixed addresses.
import { itemBytes, type View } from '@upsweep/core/backend';
import { load, Variable } from './wasm/code';

export const PAGE_BYTES = 65_536;

export const ADDRESS = {
  /** The last of the three counters that worker.js keeps, in a cache line each. */
  carried: 128,
  /** Set to have the workers skip the rest of a job. */
  stop: 192,
  /** For each set of four lanes, the byte shuffle that moves them to the front. */
  compressTable: 256,
  /** The job's scratch memory, which all threads see. */
  shared: 512,
  /** Picks a tile's slot from its number: all bits where every tile has its own, and fewer where they take turns. */
  slotMask: 516,
  /** The position of an item that is in memory, to load in place of one that does not exist. */
  standIn: 520,
  /** Where a `select` starts to write. */
  start: 524,
  /** The scratch of the job's first thread, the distance to that of the next, and how many threads there are. */
  firstThread: 528,
  threadStep: 532,
  threads: 536,
  /** The highest address from which an item can be loaded. */
  lastItem: 540,
  /** The sizes that the launch names. */
  sizes: 640,
  params: 1024,
  /** A byte for each batch of a chained job. */
  marks: 2048,
  /** Two words a column: the address of item 0 modulo 2^32, and the bit at which it starts or the bytes between items. */
  columns: 10_240,
  heap: PAGE_BYTES,
} as const;

/** A word of the first page, read once by each function that uses it. */
export function argument(name: string, address: number): Variable {
  return new Variable(name, 'i32', load('i32.load', address));
}

/** Lies before each thread's scratch, and starts with a vector of the greatest faults that the thread has met. */
export const THREAD_HEADER_BYTES = 64;

export const MAX_CHAINED_BATCHES = 8192;

/**
 * Kernels load whole vectors past the end of their data and discard the extra lanes, so memory ends in this margin.
 * @alias
 */
export const OVERREAD_BYTES = 65_536;
/** They go at most 128 items past it, so the margin serves for items that lie up to this many bytes apart. */
const NEAR_STEP = OVERREAD_BYTES / 128;

export function isNear({ storage, stride = 1 }: Pick<View<unknown>, 'storage' | 'stride'>): boolean {
  return stride * itemBytes(storage) <= NEAR_STEP;
}
