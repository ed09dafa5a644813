// Fits tiles to the device's workgroup memory and to the shape of the data.
import type { Operator } from '../codegen/operator';
import { powerOfTwo, type Planner } from './planner';
import columnsShader from '../kernels/columns.wgsl?raw';
import { TILE, type TileTuning } from '../tuning';
import { type Fold, type Source, totalSlots } from './flow';
import { PARTS } from './parts';

/** How a tile's rows move and are held: see `tile-words.wgsl`, `tile-quads.wgsl` and `lane-tile.wgsl`. */
type Movement = 'staged' | 'runs' | 'quads' | 'lanes';

interface TileUse {
  readonly movement: Movement;
  readonly strided: boolean;
  /** The size of the data. */
  readonly rows: number;
  readonly columns: number;
  readonly total: number;
  /** The states that a thread holds for each item, and the words of each in workgroup memory. The default is 1. */
  readonly copies?: number;
  readonly planes?: number;
}

export interface TileShape extends TileUse {
  readonly threads: number;
  readonly items: number;
  /** The size of the tile. */
  readonly width: number;
  readonly rows: number;
}

/** `wanted` threads if their `bytes` fit workgroup memory, or else the greatest power of two that does. */
export function fitThreads(planner: Planner, wanted: number, bytes: (threads: number) => number): number {
  const room = planner.target.limits.maxComputeWorkgroupStorageSize - TILE.spareBytes;
  if (wanted <= planner.mostThreads && bytes(wanted) <= room) return wanted;
  let threads = planner.threads(wanted);
  while (threads > 1 && bytes(threads) > room) threads /= 2;
  return threads;
}

/** How many of `columns` a workgroup covers, given that `threadsDown` threads would cover all the rows. */
export function chooseWidth(threads: number, widest: number, columns: number, threadsDown: number): number {
  let width = Math.min(powerOfTwo(columns), widest);
  // Narrower blocks where the last would be mostly idle.
  while (width > TILE.leastWidth && Math.ceil(columns / width) * width > TILE.idleColumns * columns) width /= 2;
  return Math.min(Math.max(width, threads / powerOfTwo(threadsDown)), powerOfTwo(columns), threads);
}

/** Compiling takes time by the items of a thread, which pay only once there are threads enough to fill the device. */
function worthUnrolling({ target }: Planner, total: number): number {
  const { leastItems, busyThreads } = target.tuning.unrolling;
  return Math.max(leastItems, total / busyThreads);
}

/** A tile for each choice of items that fits a thread's registers and the data, and for the least in any case. */
export function tileShapes(planner: Planner, operator: Operator, choices: TileTuning, use: TileUse): TileShape[] {
  const { tuning } = planner.target;
  const { copies = 1, planes = 1 } = use;
  const staged = use.movement === 'staged';
  const words = copies * (operator.words - Number(operator.segmented));
  const longest = Math.min(choices.registers / words, worthUnrolling(planner, use.total));
  const fitting = choices.items.filter((items, n) => n === 0 || items <= longest);
  return fitting.map((items) => {
    // A thread may also have a word of cuts.
    const planeBytes = staged ? 4 * planes * (items + 1) + 4 : 0;
    const bytes = (count: number): number =>
      count * planeBytes + totalSlots(planner, count, use.strided) * operator.bytes;
    const threads = fitThreads(planner, choices.threads, bytes);
    const widest = Math.max(Math.min(tuning.width, powerOfTwo((threads * items) / TILE.leastRows)), 1);
    const width = Math.min(
      chooseWidth(threads, widest, use.columns, use.rows / items),
      staged ? threads / items : threads,
    );
    return { ...use, threads, items, width, rows: (threads / width) * items };
  });
}

/** What `tile.wgsl` needs. Its unchecked path is for `gapless` tiles, whose present rows are all neighbours. */
export function tileLaunch(
  planner: Planner,
  operator: Operator,
  { movement, strided, planes = 1, threads, items, width }: TileShape,
  { inner, reads }: Pick<Source, 'inner' | 'reads'>,
  gapless: boolean,
): Omit<Fold, 'groups'> {
  const { tuning } = planner.target;
  return {
    shaders: [
      columnsShader,
      ...(movement === 'lanes' ? [] : [PARTS.runTiles.now().tile]),
      ...(movement === 'staged' || movement === 'runs' ? [PARTS.runTiles.now().tileWords] : []),
    ],
    threads,
    totalPerThread: strided,
    constants: {
      ITEMS: items,
      PLANES: planes,
      STAGED: movement === 'staged',
      STRIDED: strided,
      GAPLESS: gapless && !operator.heavy && !tuning.rolled && items > tuning.unrolling.leastItems,
    },
    args: columnsOf(width, inner),
    reads,
  };
}

/** Heavy operators always take the variant for several columns: it has fewer copies of their code to compile. */
export const isStrided = (operator: Operator, columns: number): boolean => columns > 1 || operator.heavy;

/** What `columns.wgsl` needs. */
export function columnsOf(width: number, columns: number): { width_bits: number; columns: number; blocks: number } {
  return { width_bits: Math.log2(width), columns, blocks: Math.ceil(columns / width) };
}
