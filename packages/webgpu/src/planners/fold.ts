// Folds windows by reading each of their items: for reductions, and for pools whose windows are tiny or hardly overlap.
import type { Window } from '@upsweep/core/backend';
import { batchCode, type Operator } from '../codegen/operator';
import { type Column, powerOfTwo, type Planner, roundUp } from './planner';
import columnsShader from '../kernels/columns.wgsl?raw';
import directShader from '../kernels/direct.wgsl?raw';
import foldShader from '../kernels/fold.wgsl?raw';
import { launchFold, type Sink, type Source, stage } from './flow';
import { chooseWidth, columnsOf, fitThreads, isStrided } from './tiles';

/**
 * Windows along an axis. `before` may be negative. Each has `phases - 1` more beside it, which start one item later
 * each, and whose results lie as if the data had that many times its inner size.
 */
export interface Windows extends Omit<Window, 'slack'> {
  readonly phases?: number;
}

/** Neighbouring threads that together read a whole sector of memory. */
const SECTOR_THREADS = 8;
const SHORT_BATCH = 4;
/** A thread with this many items is in a large first level, where a double batch repays its latency and its code. */
const LONG_SHARE = 128;

export const wholeLine = (size: number): Windows => ({ size, stride: 1, dilation: 1, before: 0, results: 1 });

/** The most items of the data that one window holds. */
export function clippedSize(source: Source, { size, dilation }: Windows): number {
  return Math.min(size, Math.ceil(source.length / dilation));
}

/** `period` is the number of results in a line, for `finish` to know its index. */
export function fold(
  planner: Planner,
  operator: Operator,
  source: Source,
  windows: Windows,
  sink: Sink,
  seeds?: Column,
  period = windows.results,
): void {
  const tuning = planner.target.tuning.fold;
  const { outer, length, inner } = source;
  const { size, stride, dilation, before, results, phases = 1 } = windows;
  const columns = phases * inner;
  const count = Math.max(clippedSize(source, windows), 1);
  const threads = fitThreads(planner, tuning.threads, (count) => count * operator.bytes);
  const longest = operator.heavy || operator.words > 4 ? 1 : tuning.batch;

  // A thread's chain of combines has one link a batch, and stays short for the sake of accuracy.
  const most = Math.min(tuning.items, 32 * longest);
  const spread = powerOfTwo((outer * results * columns * count) / tuning.busyThreads);
  const wanted = Math.min(Math.max(spread, tuning.batch), most);
  const width = chooseWidth(threads, planner.target.tuning.width, columns, (outer * results * count) / wanted);
  // In a short window, coalescing is weighed against the items left to pay for each thread's start.
  const leastTeam = Math.min(SECTOR_THREADS / width, Math.sqrt(count) / 2);
  const team = Math.min(powerOfTwo(Math.max(count / wanted, leastTeam)), threads / width);
  const items = count <= team * most ? Math.ceil(count / team) : wanted;
  const full = items >= LONG_SHARE ? 2 * longest : longest;
  const batch = items >= longest ? full : Math.min(longest, SHORT_BATCH);
  const chunks = Math.ceil(count / (team * items));

  const parts =
    chunks > 1 ? stage(planner, operator, { outer: outer * results, length: chunks, inner: columns }) : null;
  const jobs = outer * results * chunks;
  const columnArgs = columnsOf(width, columns);
  launchFold(planner, operator, {
    shaders: [columnsShader, foldShader],
    code: [batchCode(batch)],
    threads,
    groups: Math.ceil(jobs / (threads / width / team)) * columnArgs.blocks,
    totalPerThread: true,
    constants: {
      STRIDED: isStrided(operator, columns),
      COMMUTES: operator.commutes,
      SEEDED: !parts && seeds !== undefined,
    },
    args: {
      ...columnArgs,
      ...{ length, inner, size, stride, dilation, results, period, jobs, chunks },
      before: Math.max(before, 0),
      skip: Math.max(-before, 0),
      team_bits: Math.log2(team),
      items: items > batch ? roundUp(items, batch) : items,
    },
    reads: source.reads,
    sink: parts?.sink ?? sink,
    seeds: parts ? undefined : seeds,
  });
  if (parts) fold(planner, operator, parts.source, wholeLine(chunks), sink, seeds, period);
}

/** Windows of a few items. With `vertical` ones, each `outer` of the source is a plane of `height` lines. */
export function direct(
  planner: Planner,
  operator: Operator,
  { outer, length, inner, reads }: Source,
  horizontal: Windows,
  sink: Sink,
  vertical?: Windows & { readonly height: number },
): void {
  const { tuning } = planner.target;
  const threads = planner.threads(tuning.map.threads);
  const rows = vertical ?? { ...wholeLine(1), height: 1 };
  const unrolls = !tuning.rolled && !operator.heavy;
  const taps = { TAPS_X: horizontal.size, TAPS_Y: rows.size };
  const items = unrolls ? Math.ceil(tuning.direct.loads / (horizontal.size * rows.size * operator.words)) : 1;
  const results = outer * rows.results * horizontal.results * inner;
  const axis = (name: string, windows: Windows, extent: number): Record<string, number> => ({
    [`length_${name}`]: extent,
    ...Object.fromEntries(
      (['stride', 'dilation', 'before', 'results'] as const).map((key) => [`${key}_${name}`, windows[key]]),
    ),
  });
  launchFold(planner, operator, {
    shaders: [directShader],
    threads,
    groups: Math.ceil(results / (threads * items)),
    subgroups: false,
    constants: {
      ITEMS: items,
      ...(unrolls && taps),
      FLAT: !vertical && outer * inner === 1,
      STRIDED: inner > 1,
      PLANAR: vertical !== undefined,
    },
    args: {
      ...(!unrolls && taps),
      inner,
      results,
      ...axis('x', horizontal, length),
      ...axis('y', rows, rows.height),
    },
    reads,
    sink,
  });
}
