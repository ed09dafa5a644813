// Slides windows through tiles, whose shape is chosen by a model of their cost.
import { startsOf, uses } from '@upsweep/core/backend';
import { type Operator, segmented } from '../codegen/operator';
import { movesWords, runCode } from '../codegen/runs';
import slideShader from '../kernels/slide.wgsl?raw';
import quadsShader from '../kernels/tile-quads.wgsl?raw';
import { QUAD_SLIDE, SLIDE_COST, type TileTuning } from '../tuning';
import { launchFold, type Sink, type Source } from './flow';
import type { Windows } from './fold';
import { type Column, type Demand, piecesOf, type Planner, roundUp } from './planner';
import { inQuads } from './quads';
import { tileLaunch, type TileShape, tileShapes } from './tiles';

/** Plans what the windows that start in each run of `rows` have in common beyond that run, if anything. */
export type SeedsFor = (rows: number, demand: Demand | undefined) => Column | null;

export interface Sliding {
  readonly source: Source;
  readonly windows: Windows;
  readonly sink: Sink;
  readonly seedsFor: SeedsFor;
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
  const isFlat = source.outer * source.inner * windows.stride * windows.dilation === 1;
  return (
    isFlat && source.length >= target.tuning.quadSlideFrom && movesWords(operator) && operator.words <= QUAD_SLIDE.words
  );
}

export function slide(planner: Planner, plain: Operator, { source, windows, sink, seedsFor }: Sliding): void {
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
  const data = { strided, rows: outer * pitch, columns, total: outer * pitch * columns, copies: 2 } as const;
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
  const shapesFor = (movement: TileShape['movement']): TileShape[] =>
    [...tuning.slide, ...snug]
      .flatMap((choices) => tileShapes(planner, operator, choices, { ...data, movement }))
      .filter(({ items }) => items <= size);
  const quadShapes = (slidesInQuads(planner, plain, source, windows) ? shapesFor('quads') : []).filter(
    (shape) => shape.items % 4 === 0 && shape.threads <= QUAD_SLIDE.threads && !needsSeeds(shape, size),
  );
  const quads = quadShapes.length ? inQuads(source.reads, sink.writes!) : undefined;
  const shapes = quads ? quadShapes : shapesFor(columns < tuning.wideColumns ? 'staged' : 'runs');
  const shape = shapes.reduce((best, next) => (cost(next) < cost(best) ? next : best));
  const rows = startRows(shape, size);
  const tiles = Math.ceil(starts / rows);
  const isShort = outer > 1 && size <= rows && SLIDE_COST.packing * pitch < tiles * rows;
  const packed = isShort && (outer + 1) * pitch + 2 * shape.rows < 2 ** 32;

  const follows = piecesOf(sink.demand, Math.floor((rows * dilation) / stride));
  const seeds = needsSeeds(shape, size) ? seedsFor(rows, follows) : null;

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
      // The index only tells `finish` how a window is cut short.
      SHARES_INDEX: stride === 1 && uses(plain.ir.finish, 'index'),
      START_SKEW: quads ? -before & 3 : 0,
      END_SKEW: quads ? (size - before) & 3 : 0,
      ...(quads && { QUADS: shape.items / 4, COVERING: shape.items / 4 + 1 }),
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
