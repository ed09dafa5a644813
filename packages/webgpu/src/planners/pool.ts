// Pools along an axis, in time that does not grow with the window.
import { mostItems, type Pool2dPlan, type PoolPlan, startsOf, strandsOf, trimWindow } from '@upsweep/core/backend';
import { type Operator, operatorOf, segmented } from '../codegen/operator';
import slideShader from '../kernels/slide.wgsl?raw';
import { MOST_READS, SLIDE_COST } from '../tuning';
import { direct } from './direct';
import { inputsOf, launchFold, outputsOf, type Sink, type Source, stage } from './flow';
import { fold, type Windows } from './fold';
import { type Backing, piecesOf, type Planner } from './planner';
import { isStrided, tileLaunch, type TileShape, tileShapes } from './tiles';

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

export function poolPlanes(planner: Planner, plan: Pool2dPlan<Backing>): void {
  const { outer, height, width, inner, horizontal, vertical } = plan;
  const source = { outer, length: width, inner, reads: inputsOf(plan) };
  direct(planner, operatorOf(plan.kernel), source, horizontal, outputsOf(plan), { ...vertical, height });
}

function pool(planner: Planner, operator: Operator, source: Source, padded: Windows, sink: Sink): void {
  const { tuning } = planner.target;
  const windows = trimWindow(padded, source.length, startsOf(padded) + (padded.phases ?? 1) - 1);
  const { size, stride, results, phases = 1 } = windows;
  const reads = mostItems(windows, source.length) * results * phases;
  if (phases === 1 && size <= tuning.direct.taps) direct(planner, operator, source, windows, sink);
  else if (reads <= MOST_READS * (source.length + results * phases)) fold(planner, operator, source, windows, sink);
  else if (windows.phases === undefined && stride <= tuning.slideStride)
    slide(planner, operator, source, windows, sink);
  else poolBlocks(planner, operator, source, windows, sink);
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

function slide(planner: Planner, plain: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { outer, length, inner } = source;
  const { size, stride, dilation, before, results } = windows;
  const span = startsOf(windows);
  const phases = Math.min(dilation, span);
  const starts = Math.ceil(span / dilation);
  const pitch = starts + size - 1;
  const columns = phases * inner;
  const operator = segmented(plain, 'within tiles');
  const strided = isStrided(plain, inner * dilation);

  // Of the tiles that fit, take the one that does the least work for each start.
  const { tuning, lanes } = planner.target;
  const movement = columns < tuning.wideColumns ? 'staged' : 'runs';
  const data = { movement, strided, rows: outer * pitch, columns, copies: 2 } as const;
  const cost = (shape: TileShape): number => {
    const { threads, rows, items, width } = shape;
    const work = (rows / items) * (items + SLIDE_COST.thread) * (needsSeeds(shape, size) ? SLIDE_COST.seed : 1);
    const waits = threads > lanes.min ? 1 + threads * SLIDE_COST.barrier : SLIDE_COST.lone;
    return (
      (work * waits * (width < columns ? 1 + SLIDE_COST.narrowWidth / width : 1)) /
      Math.min(startRows(shape, size), outer * pitch)
    );
  };
  const shapes = tuning.slide.flatMap((choices) => tileShapes(planner, operator, choices, data));
  const shape = shapes
    .filter(({ items }) => items <= size)
    .reduce((best, next) => (cost(next) < cost(best) ? next : best));
  const rows = startRows(shape, size);
  const tiles = Math.ceil(starts / rows);
  const isShort = outer > 1 && size <= rows && SLIDE_COST.packing * pitch < tiles * rows;
  const packed = isShort && (outer + 1) * pitch + 2 * shape.rows < 2 ** 32;

  const follows = piecesOf(sink.demand, Math.floor((rows * dilation) / stride));
  const seeds = needsSeeds(shape, size)
    ? stage(planner, plain, { outer, length: tiles, inner: columns }, follows)
    : null;
  if (seeds) {
    const step = rows * dilation;
    const between = { size: size - rows, stride: step, dilation, before: before - step, results: tiles, phases };
    pool(planner, plain, source, between, seeds.sink);
  }

  // An index that wraps around within a run could pass for a present one.
  const gapless = !packed && length + shape.items * dilation < 2 ** 32;
  const tile = tileLaunch(planner, operator, shape, { inner: columns, reads: source.reads }, gapless);
  launchFold(planner, operator, {
    ...tile,
    shaders: [...tile.shaders, slideShader],
    groups: (packed ? Math.ceil((outer * pitch) / rows) : outer * tiles) * Math.ceil(columns / shape.width),
    follows,
    times: Math.ceil(columns / shape.width),
    walks: true,
    constants: { ...tile.constants, COMMUTES: plain.commutes, PACKED: packed, SKIPS: stride > 1 },
    args: {
      ...tile.args,
      ...{ outer, length, inner, size, stride, dilation, before, results, rows, tiles, pitch },
      block: Math.min(blockRows(shape, size), rows) / shape.items,
      rest: seeds ? 0 : size % shape.items,
    },
    seeds: seeds?.column ?? null,
    sink,
  });
}
