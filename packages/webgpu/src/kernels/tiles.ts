// Fits tiles to the device's workgroup memory and to the shape of the data.
import { unsupported } from '@upsweep/core/backend';
import type { Operator } from '../codegen/operator';
import { powerOfTwo, type Program } from '../program';
import type { TileTuning } from '../tuning';
import { totalSlots } from './flow';

/** Room for a kernel's small variables, and for the padding between arrays. */
const SPARE_BYTES = 768;
/** A tile keeps this many rows where it can, so that each level of a scan is far smaller than the last. */
const LEAST_ROWS = 64;
/** Fewer columns than this would split the lines of the cache. */
const LEAST_WIDTH = 16;

export interface TileShape {
  readonly threads: number;
  readonly items: number;
  /** Columns. */
  readonly width: number;
  readonly rows: number;
}

/** The tuning, less what does not fit: fewer items first, then fewer threads. `bytes` is one thread's share. */
export function fitTile(
  program: Program,
  operator: Operator,
  tuning: TileTuning,
  totalPerThread: boolean,
  bytes: (items: number) => number,
): TileTuning {
  const { limits, tuning: all } = program.target;
  const room = Math.min(limits.maxComputeWorkgroupStorageSize, all.tileBytes) - SPARE_BYTES;
  for (let threads = program.threads(tuning.threads); threads >= 2; threads /= 2) {
    const totals = totalSlots(program, threads, totalPerThread) * operator.bytes;
    const items = tuning.items.filter((count) => threads * bytes(count) + totals <= room);
    if (items.length) return { threads, items };
  }
  throw unsupported(
    `A state of ${operator.bytes} bytes does not fit this device's workgroup memory. Use fewer fields.`,
  );
}

/** How many of `columns` a workgroup covers, given that `threadsDown` threads would cover all the rows. */
export function chooseWidth(threads: number, widest: number, columns: number, threadsDown: number): number {
  let width = Math.min(powerOfTwo(columns), widest);
  // Narrower blocks where the last would be mostly idle.
  while (width > LEAST_WIDTH && Math.ceil(columns / width) * width > 1.2 * columns) width /= 2;
  return Math.min(Math.max(width, threads / powerOfTwo(threadsDown)), powerOfTwo(columns), threads);
}

/** A tile for each choice of items, for data of `rows` by `columns`. */
export function tileShapes(
  program: Program,
  { threads, items }: TileTuning,
  rows: number,
  columns: number,
): TileShape[] {
  const deepest = powerOfTwo((threads * items.at(-1)!) / LEAST_ROWS) / 2;
  const widest = Math.max(Math.min(program.target.tuning.width, deepest), 1);
  return items.map((count) => {
    const width = chooseWidth(threads, widest, columns, rows / count);
    return { threads, items: count, width, rows: (threads / width) * count };
  });
}

/** Heavy operators always take the variant for several columns: it has fewer copies of their code to compile. */
export const isStrided = (operator: Operator, columns: number): boolean => columns > 1 || operator.heavy;

/** What `columns.wgsl` needs. */
export function columnsOf(width: number, columns: number): { width_bits: number; columns: number; blocks: number } {
  return { width_bits: Math.log2(width), columns, blocks: Math.ceil(columns / width) };
}
