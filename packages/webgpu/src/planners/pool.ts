// Pools along an axis, in time that does not grow with the window.
import { mostItems, type PoolPlan, startsOf, strandsOf, trimWindow } from '@upsweep/core/backend';
import { type Operator, operatorOf, segmented } from '../codegen/operator';
import { movesWords, runCode } from '../codegen/runs';
import quadsShader from '../kernels/tile-quads.wgsl?raw';
import serialShader from '../kernels/slide-serial.wgsl?raw';
import slideShader from '../kernels/slide.wgsl?raw';
import { ITEM_NODES, MOST_READS, SLIDE_COST, type TileTuning } from '../tuning';
import { direct } from './direct';
import { inputsOf, launchFold, outputsOf, type Sink, type Source, stage } from './flow';
import { fold, type Windows } from './fold';
import { type Backing, type Column, type Demand, piecesOf, type Planner, roundUp } from './planner';
import { inQuads } from './quads';
import { tileLaunch, type TileShape, tileShapes } from './tiles';

/** A pool's outputs, and what it takes to work out how many of them an active length leaves. */
export function poolOutputs(plan: PoolPlan<Backing>): Sink {
  if (!plan.activeLength) return outputsOf(plan);
  const { slack, stride } = plan.window;
  return {
    ...outputsOf(plan),
    demand: piecesOf(plan.activeLength, stride, Math.max(slack + 1, 0)),
    reads: { active_results: plan.activeLength },
    args: {
      capacity: plan.geometry.length,
      slack: Math.max(slack, 0),
      shortfall: Math.max(-slack, 0),
      result_stride: stride,
    },
  };
}

export function poolAxis(planner: Planner, plan: PoolPlan<Backing>): void {
  pool(planner, operatorOf(plan.kernel), { ...plan.geometry, reads: inputsOf(plan) }, plan.window, poolOutputs(plan));
}

function pool(planner: Planner, operator: Operator, source: Source, padded: Windows, sink: Sink): void {
  const { tuning } = planner.target;
  const windows = trimWindow(padded, source.length, startsOf(padded) + (padded.phases ?? 1) - 1);
  const { size, stride, results, phases = 1 } = windows;
  const reads = mostItems(windows, source.length) * results * phases;
  if (phases === 1 && size <= tuning.direct.taps) direct(planner, operator, source, windows, sink);
  else if (reads <= MOST_READS * (source.length + results * phases)) fold(planner, operator, source, windows, sink);
  else if (windows.phases !== undefined || stride > tuning.slideStride)
    poolBlocks(planner, operator, source, windows, sink);
  else if (isBetterSerial(planner, operator, source)) slideSerially(planner, operator, source, windows, sink);
  else slide(planner, operator, source, windows, sink);
}

/** What the windows that start in each run of `rows` have in common beyond that run, if anything. */
function seedsOf(
  planner: Planner,
  operator: Operator,
  source: Source,
  windows: Windows,
  rows: number,
  demand?: Demand,
): Column | null {
  const { size, dilation, before } = windows;
  if (size <= rows) return null;
  const span = startsOf(windows);
  const [phases, step] = [Math.min(dilation, span), rows * dilation];
  const results = Math.ceil(span / step);
  const seeds = stage(
    planner,
    operator,
    { outer: source.outer, length: results, inner: phases * source.inner },
    demand,
  );
  const between = { size: size - rows, stride: step, dilation, before: before - step, results, phases };
  pool(planner, operator, source, between, seeds.sink);
  return seeds.column;
}

/** A tile has a dozen copies of an operator's code, which only much data repays, and for a heavy one none does. */
function isBetterSerial({ target }: Planner, operator: Operator, { outer, length, inner }: Source): boolean {
  const { costlyUpTo, emulatedUpTo } = target.tuning.serialSlide;
  const isCostly = operator.ir.combine.nodes.length > ITEM_NODES.light;
  const most = operator.emulates ? emulatedUpTo : isCostly ? costlyUpTo : 0;
  return operator.heavy || outer * length * inner <= most;
}

function slideSerially(planner: Planner, operator: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { outer, length, inner, reads } = source;
  const { size, stride, dilation, before, results } = windows;
  const { threads: wanted, items } = planner.target.tuning.serialSlide;
  // What whole runs leave over of a window is folded once more for each run.
  const choices = Array.from({ length: items / 2 + 1 }, (_, n) => Math.min(items - n, size));
  const rows = choices.reduce((best, next) => ((size % next) / next < (size % best) / best ? next : best));
  const span = startsOf(windows);
  const [runs, columns] = [Math.ceil(span / dilation / rows), Math.min(dilation, span) * inner];
  const [threads, jobs] = [planner.threads(wanted), outer * runs * columns];
  const activeRuns = piecesOf(sink.demand, Math.floor((rows * dilation) / stride));
  launchFold(planner, operator, {
    shaders: [serialShader],
    threads,
    groups: Math.ceil(jobs / threads),
    follows: piecesOf(activeRuns, threads),
    times: columns,
    subgroups: false,
    constants: { LONGEST: items, SKIPS: stride > 1 },
    args: { length, inner, size, stride, dilation, before, results, rows, runs, columns, jobs },
    reads,
    seeds: seedsOf(planner, operator, source, windows, rows, activeRuns),
    sink,
  });
}

/** Long strides: the items from one window's start to another's make a block, and a window is blocks and a rest. */
function poolBlocks(planner: Planner, operator: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { size, stride, dilation, before, results, phases = 1 } = windows;
  const { step: blockSize, period: blockDilation } = strandsOf(windows);
  const blocks = Math.floor(size / blockSize);
  if (blocks < 2) return fold(planner, operator, source, windows, sink);

  // Only the blocks that hold data are worked out.
  const first = Math.max(Math.ceil((before - (blockSize - 1) * dilation - (phases - 1)) / stride), 0);
  const last = Math.min(Math.floor((before + source.length - 1) / stride), results - 1 + (blocks - 1) * blockDilation);
  const shape = { outer: source.outer, length: Math.max(last - first + 1, 1), inner: phases * source.inner };
  const totals = stage(planner, operator, shape, piecesOf(sink.demand, 1, (blocks - 1) * blockDilation));
  const block = { ...windows, size: blockSize, before: before - first * stride, results: shape.length };
  fold(planner, operator, source, block, totals.sink);

  const runs = { size: blocks, stride: 1, dilation: blockDilation, before: first, results };
  const rest = { ...windows, size: size - blocks * blockSize, before: before - blocks * blockSize * dilation };
  if (rest.size === 0) return pool(planner, operator, totals.source, runs, sink);
  const whole = stage(planner, operator, { ...shape, length: results }, sink.demand);
  pool(planner, operator, totals.source, runs, whole.sink);
  fold(planner, operator, source, rest, sink, whole.column);
}

/** The rows of a block: the whole runs of a window. The rest of the window needs one more run past the block. */
const blockRows = ({ items }: TileShape, size: number): number => size - (size % items);

const needsSeeds = (shape: TileShape, size: number): boolean => size > shape.rows;

/** The rows of a tile in which windows start: whole blocks, or all if the window is longer. */
function startRows(shape: TileShape, size: number): number {
  if (needsSeeds(shape, size)) return shape.rows;
  const room = shape.rows - (size % shape.items);
  return room - (room % blockRows(shape, size));
}

/** Tiles of a single column that are just long enough for a window, in whole subgroups. */
function snugTiles(largest: TileTuning, size: number, lanes: number): TileTuning[] {
  return largest.items.slice(-2).map((items) => {
    const threads = roundUp(size / items, Math.max(lanes, SLIDE_COST.threadStep));
    return { ...largest, threads, items: [largest.items[0]!, items] };
  });
}

/** Whether a window's items could move in quads, if their columns allow. Each skew is a shader of its own. */
function slidesInQuads({ target }: Planner, operator: Operator, source: Source, windows: Windows): boolean {
  const { slide, quadSlideFrom } = target.tuning;
  const isFlat = source.outer * source.inner * windows.stride * windows.dilation === 1;
  return isFlat && source.length >= quadSlideFrom && movesWords(operator) && 8 * operator.words <= slide[0]!.registers;
}

function slide(planner: Planner, plain: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { outer, length, inner } = source;
  const { size, stride, dilation, before, results } = windows;
  const span = startsOf(windows);
  const phases = Math.min(dilation, span);
  const starts = Math.ceil(span / dilation);
  const pitch = starts + size - 1;
  const columns = phases * inner;
  const operator = segmented(plain, 'within tiles');
  const strided = inner * dilation > 1;

  // Of the tiles that fit, take the one that does the least work for each start.
  const { tuning, lanes } = planner.target;
  const quads = slidesInQuads(planner, plain, source, windows) ? inQuads(source.reads, sink.writes!) : undefined;
  const movement = quads ? 'quads' : columns < tuning.wideColumns ? 'staged' : 'runs';
  const data = { movement, strided, rows: outer * pitch, columns, total: outer * pitch * columns, copies: 2 } as const;
  const cost = (shape: TileShape): number => {
    const { threads, rows, items, width } = shape;
    const work = (rows / items) * (items + SLIDE_COST.thread) * (needsSeeds(shape, size) ? SLIDE_COST.seed : 1);
    const waits = threads > lanes.min ? 1 + threads * SLIDE_COST.barrier : SLIDE_COST.lone;
    return (
      (work * waits * (width < columns ? 1 + SLIDE_COST.narrowWidth / width : 1)) /
      Math.min(startRows(shape, size), outer * pitch)
    );
  };
  const snug = strided || tuning.rolled ? [] : snugTiles(tuning.slide.at(-1)!, size, lanes.max);
  const shapes = [...tuning.slide, ...snug].flatMap((choices) => tileShapes(planner, operator, choices, data));
  const shape = shapes
    .filter(({ items }) => items <= size && (!quads || items % 4 === 0))
    .reduce((best, next) => (cost(next) < cost(best) ? next : best));
  const rows = startRows(shape, size);
  const tiles = Math.ceil(starts / rows);
  const isShort = outer > 1 && size <= rows && SLIDE_COST.packing * pitch < tiles * rows;
  const packed = isShort && (outer + 1) * pitch + 2 * shape.rows < 2 ** 32;

  const follows = piecesOf(sink.demand, Math.floor((rows * dilation) / stride));
  const seeds = needsSeeds(shape, size) ? seedsOf(planner, plain, source, windows, rows, follows) : null;

  // An index that wraps around within a run could pass for a present one.
  const gapless = !packed && length + shape.items * dilation < 2 ** 32;
  const tile = tileLaunch(planner, operator, shape, { inner: columns, reads: quads?.reads ?? source.reads }, gapless);
  launchFold(planner, operator, {
    ...tile,
    shaders: [...tile.shaders, ...(quads ? [quadsShader] : []), slideShader],
    code: quads ? [runCode(operator, 4)] : [],
    groups: (packed ? Math.ceil((outer * pitch) / rows) : outer * tiles) * Math.ceil(columns / shape.width),
    follows,
    times: Math.ceil(columns / shape.width),
    walks: true,
    constants: {
      ...tile.constants,
      COMMUTES: plain.commutes,
      PACKED: packed,
      SKIPS: stride > 1,
      START_SKEW: quads ? -before & 3 : 0,
      END_SKEW: quads ? (size - before) & 3 : 0,
      ...(quads && { RUN: 4, QUADS: shape.items / 4, COVERING: shape.items / 4 + 1 }),
    },
    args: {
      ...tile.args,
      ...{ outer, length, inner, size, stride, dilation, before, results, rows, tiles, pitch },
      block: Math.min(blockRows(shape, size), rows) / shape.items,
      rest: seeds ? 0 : size % shape.items,
    },
    seeds,
    sink: { ...sink, ...(quads && { writes: quads.writes }) },
  });
}
