// Folds each window by itself. A reduce along an axis is one window a line.
import { type Axis, mostItems, type Pool2dPlan, type Segments, wholeLine, type Window } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Columns, Launch, Memory, Struct } from './launch';
import { segmentsOf } from './items';
import { bandEntries, blocksOf, seatThreads } from './seating';
import type { Planner } from './planner';
import { planRuns } from './runs';
import { ceilDiv, ceilPowerOfTwo, clamp, floorOdd, floorPowerOfTwo, slotBytes, treeEntries } from './sizes';

/** Windows along an axis, and the columns that they read and write. */
export interface Windows {
  readonly code: Code;
  readonly axis: Axis;
  readonly window: Window;
  readonly columns: Columns;
  /** They pool the totals of a longer pool. */
  readonly nested?: boolean;
}

/** `Window` in `arguments.cu`. */
export function windowStruct({ size, stride, dilation, before, results, slack }: Window): Struct {
  return { size, stride, dilation, before, results, slack: BigInt(slack) };
}

type Patches = Pick<Pool2dPlan<Memory>, 'outer' | 'height' | 'width' | 'inner' | 'vertical' | 'horizontal'>;

export function planSmallWindows(planner: Planner, code: Code, patches: Patches, columns: Columns): Launch {
  const { threads, threadBytes, loads: wanted } = planner.tuning.small;
  const { outer, height, width, inner, vertical, horizontal } = patches;
  const HEIGHT = vertical.size;
  const PLANES = height > 1 || HEIGHT > 1 || vertical.results > 1 || vertical.before > 0;
  // Rows of like lengths share a kernel.
  const WIDTH = PLANES ? horizontal.size : ceilPowerOfTwo(horizontal.size);
  const loads = Math.min(code.unroll, threadBytes / Math.max(code.inputBytes, 4));
  const ITEMS = floorPowerOfTwo(Math.min(Math.max(2, wanted / (HEIGHT * WIDTH)), loads / (HEIGHT * WIDTH)));
  const count = outer * vertical.results * horizontal.results * inner;
  return {
    variant: {
      code,
      skeleton: 'foldSmall',
      bounds: planner.bounds(code, threads),
      constants: { HEIGHT, WIDTH, ITEMS, PLANES, FLAT: inner === 1 },
    },
    blocks: ceilDiv(count, threads * ITEMS),
    job: { vertical: windowStruct(vertical), horizontal: windowStruct(horizontal), height, width, inner, count },
    columns,
  };
}

function planRows(planner: Planner, windows: Windows): Launch {
  const { code, axis, window, columns } = windows;
  const { rows } = planner.tuning;
  const { multiprocessors, threadsPerMultiprocessor } = planner.device;
  const { RUN, RUNS, phase, access } = planRuns(code, columns.inputs, columns.inputs[0], rows);
  const lines = axis.outer * window.results;
  const starts = [phase, axis.outer > 1 ? axis.length : 0, window.results > 1 ? window.stride : 0, window.before];
  const span = mostItems(window, axis.length) + (starts.every((start) => start % RUN === 0) ? 0 : RUN - 1);

  const LANES = Math.min(32, ceilPowerOfTwo(span / (RUN * RUNS)));
  const laneBatches = ceilDiv(span, LANES * RUN * RUNS);
  const idle = laneBatches > 2 && lines * LANES < multiprocessors * threadsPerMultiprocessor;
  const SPLIT = lines === 1 || idle || span >= rows.splitItems || laneBatches > rows.maxBatches;
  const blockBatches = ceilDiv(span, rows.threads * RUN * RUNS);
  const heavy = code.stateBytes >= rows.heavy.minStateBytes && !code.brief;
  const { blocksPerMultiprocessor } = code.callsCombine ? rows.called : heavy ? rows.heavy : rows;
  const wantedParts = ceilDiv(multiprocessors * blocksPerMultiprocessor, lines);
  const batches = SPLIT ? Math.min(ceilDiv(blockBatches, wantedParts), rows.maxBatches) : laneBatches;
  const parts = SPLIT ? ceilDiv(blockBatches, batches) : 1;
  return {
    variant: {
      code,
      skeleton: 'foldRows',
      bounds: planner.bounds(code, rows.threads, undefined, heavy && code.stateBytes <= rows.heavy.maxStateBytes),
      constants: { RUN, RUNS, LANES: SPLIT ? 32 : LANES, SPLIT },
      access,
    },
    blocks: SPLIT ? lines * parts : ceilDiv(lines * LANES, rows.threads),
    postedBytes: parts > 1 ? lines * treeEntries(parts) * code.stateBytes : 0,
    job: { window: windowStruct(window), length: axis.length, lines, phase, parts, batches },
    columns,
  };
}

function planColumns(planner: Planner, windows: Windows): Launch {
  const { code, axis, window, columns } = windows;
  const { threads: most, threadBytes, width, maxBatches, blocksPerMultiprocessor } = planner.tuning.columns;
  const threads = planner.threadsThatFit(code, most, (size) => size * code.stateBytes);
  const ITEMS = floorPowerOfTwo(Math.min(32, code.unroll, threadBytes / Math.max(code.inputBytes, 2)));
  const slabs = axis.outer * window.results;
  const lineBatches = ceilDiv(mostItems(window, axis.length), ITEMS);
  const wantedThreads = planner.device.multiprocessors * blocksPerMultiprocessor * threads;
  const batches = clamp(ceilDiv(slabs * axis.inner * lineBatches, wantedThreads), 1, Math.min(maxBatches, lineBatches));
  const seating = seatThreads(
    { slabs, columns: axis.inner, chunks: ceilDiv(lineBatches, batches) },
    { threads, width },
  );
  return {
    variant: { code, skeleton: 'foldColumns', bounds: planner.bounds(code, threads), constants: { ITEMS } },
    blocks: blocksOf(seating),
    sharedBytes: threads * code.stateBytes,
    postedBytes: bandEntries(seating) * code.stateBytes,
    job: { seating, window: windowStruct(window), length: axis.length, batches },
    columns,
  };
}

export function planFold(planner: Planner, windows: Windows): Launch {
  const { code, axis, window, columns } = windows;
  const { outer, length, inner } = axis;
  if (window.size <= planner.tuning.small.maxWindow && outer * window.results * inner > 1) {
    const patches = { outer, height: 1, width: length, inner, vertical: wholeLine(1), horizontal: window };
    return planSmallWindows(planner, code, patches, columns);
  }
  return inner === 1 && window.dilation === 1 ? planRows(planner, windows) : planColumns(planner, windows);
}

export function planSegments(planner: Planner, code: Code, geometry: Segments<Memory>, columns: Columns): Launch[] {
  const { threads: most, threadBytes, registers } = planner.tuning.segments;
  // A step of the path is an item, which gives way to its state, or else a segment's bound.
  const stepBytes = Math.max(code.inputBytes, code.stateBytes);
  const ITEMS = floorOdd(Math.min(31, code.unroll, threadBytes / Math.max(stepBytes, 4 * code.inputs.length)));
  const padding = slotBytes([...code.inputs, 'u16'], 0);
  const sharedBytes = (threads: number): number => Math.ceil(threads * ITEMS * stepBytes) + padding;
  const threads = planner.threadsThatFit(code, most, sharedBytes);
  const tiles = ceilDiv(geometry.length + geometry.offsets.length - 1, threads * ITEMS);
  const splits = { buffer: planner.reserve(4 * (tiles + 1)), storage: 'u32', offset: 0, length: tiles + 1 } as const;
  const bounds = planner.bounds(code, threads, registers);
  const common = {
    variant: { code, skeleton: 'foldSegments', bounds, constants: { ITEMS, AHEAD: planner.ahead(code) } },
    job: { segments: segmentsOf(geometry), splits, length: geometry.length, tiles },
    columns,
  } as const;
  const postedBytes = treeEntries(tiles) * (code.stateBytes + 8);
  return [
    { ...common, helper: 1, blocks: ceilDiv(tiles + 1, threads) },
    { ...common, blocks: tiles, sharedBytes: sharedBytes(threads), postedBytes },
  ];
}
