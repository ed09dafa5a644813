// Pools along an axis, in time that does not grow with the window.
import { type Operator, segmented, slotBytes, tileCode } from '../codegen/operator';
import type { Program } from '../program';
import columnsShader from '../shaders/columns.wgsl?raw';
import slideShader from '../shaders/slide.wgsl?raw';
import tileShader from '../shaders/tile.wgsl?raw';
import { launchFold, type Sink, type Source, stage } from './flow';
import { clippedSize, direct, fold, type Windows } from './fold';
import { columnsOf, fitTile, isStrided, type TileShape, tileShapes } from './tiles';

/** Windows are folded one by one while that reads each item no more often than this. */
const MOST_READS = 2;
/** Rows a thread loads past the tile, where that covers the window. */
const SHORT_HALO = 2;
/** What a window with a middle costs, beside one that fits its tile. */
const MIDDLE_COST = 2;

const gcd = (a: number, b: number): number => (b ? gcd(b, a % b) : a);

/** The same windows without the leading and trailing items that are padding in all of them. */
function trim({ length }: Source, windows: Windows): Windows {
  const { size, stride, dilation, before, results, phases = 1 } = windows;
  const lastStart = (results - 1) * stride + phases - 1;
  const first = Math.min(Math.max(Math.ceil((before - lastStart) / dilation), 0), size - 1);
  const last = Math.max(Math.min(Math.floor((before + length - 1) / dilation), size - 1), first);
  return { ...windows, size: last - first + 1, before: before - first * dilation };
}

export function pool(program: Program, operator: Operator, source: Source, padded: Windows, sink: Sink): void {
  const { tuning } = program.target;
  const windows = trim(source, padded);
  const { size, stride, results, phases = 1 } = windows;
  const reads = clippedSize(source, windows) * results * phases;
  if (phases === 1 && size <= tuning.direct.taps) direct(program, operator, source, windows, sink);
  else if (reads <= MOST_READS * (source.length + results * phases)) fold(program, operator, source, windows, sink);
  else if (windows.phases === undefined && stride <= tuning.slide.stride)
    slide(program, operator, source, windows, sink);
  else poolBlocks(program, operator, source, windows, sink);
}

/** Long strides: the items from one window's start to another's make a block, and a window is blocks and a rest. */
function poolBlocks(program: Program, operator: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { size, stride, dilation, before, results, phases = 1 } = windows;
  const blockSize = stride / gcd(stride, dilation);
  const blockDilation = dilation / gcd(stride, dilation);
  const blocks = Math.floor(size / blockSize);
  if (blocks < 2) return fold(program, operator, source, windows, sink);

  // Only the blocks that hold data are worked out.
  const first = Math.max(Math.ceil((before - (blockSize - 1) * dilation - (phases - 1)) / stride), 0);
  const last = Math.min(Math.floor((before + source.length - 1) / stride), results - 1 + (blocks - 1) * blockDilation);
  const shape = { outer: source.outer, length: Math.max(last - first + 1, 1), inner: phases * source.inner };
  const totals = stage(program, operator, shape);
  const block = { ...windows, size: blockSize, before: before - first * stride, results: shape.length };
  fold(program, operator, source, block, totals.sink);

  const runs = { size: blocks, stride: 1, dilation: blockDilation, before: first, results };
  const rest = { ...windows, size: size - blocks * blockSize, before: before - blocks * blockSize * dilation };
  if (rest.size === 0) return pool(program, operator, totals.source, runs, sink);
  const whole = stage(program, operator, { ...shape, length: results });
  pool(program, operator, totals.source, runs, whole.sink);
  fold(program, operator, source, rest, sink, whole.column);
}

/** The rows of a tile in which windows start: whole blocks of the window's size, or all if the window is longer. */
const startRows = ({ rows }: TileShape, size: number): number => (size > rows ? rows : rows - (rows % size));

function slide(program: Program, plain: Operator, source: Source, windows: Windows, sink: Sink): void {
  const { outer, length, inner } = source;
  const { size, stride, dilation, before, results } = windows;
  const span = (results - 1) * stride + 1;
  const phases = Math.min(dilation, span);
  const starts = Math.ceil(span / dilation);
  const pitch = starts + size - 1;
  const columns = phases * inner;
  const operator = segmented(plain, 'within tiles');
  const strided = isStrided(plain, inner * dilation);

  // Of the tiles that fit, take the one that loads the fewest rows for each start, and the larger of equals.
  const bytes = (items: number): number => 2 * items * slotBytes(plain, false);
  const fitted = fitTile(program, operator, program.target.tuning.slide, strided, bytes);
  const cost = (shape: TileShape): number => {
    const useful = Math.min(startRows(shape, size), outer * pitch);
    return (((shape.rows * (shape.items + 4)) / shape.items) * (size > shape.rows ? MIDDLE_COST : 1)) / useful;
  };
  const shape = tileShapes(program, fitted, outer * pitch, columns).reduce((a, b) => (cost(a) < cost(b) ? a : b));
  const { threads, items, width } = shape;
  const rows = startRows(shape, size);
  const lag = Math.min(size, rows);
  const halo = items > SHORT_HALO + 1 && lag <= (SHORT_HALO * threads) / width ? SHORT_HALO : items;
  const packed = outer > 1 && size === lag && starts < 4 * rows && (outer + 1) * pitch + 2 * shape.rows < 2 ** 32;
  const tiles = Math.ceil(starts / rows);

  const middles = size > lag ? stage(program, plain, { outer, length: tiles, inner: columns }) : null;
  if (middles) {
    const step = rows * dilation;
    const middle = { size: size - rows, stride: step, dilation, before: before - step, results: tiles, phases };
    pool(program, plain, source, middle, middles.sink);
  }

  const columnArgs = columnsOf(width, columns);
  launchFold(program, operator, {
    shaders: [columnsShader, tileShader, slideShader],
    code: [tileCode(operator, threads * (items + halo), false)],
    threads,
    groups: (packed ? Math.ceil((outer * pitch) / rows) : outer * tiles) * columnArgs.blocks,
    totalPerThread: strided,
    constants: { ITEMS: items, HALO: halo, STRIDED: strided, PACKED: packed, SKIPS: stride > 1 },
    args: {
      ...columnArgs,
      ...{ outer, length, inner, stride, dilation, before, results, rows, tiles, starts, pitch, lag },
      gap: size - lag,
    },
    reads: source.reads,
    seeds: middles?.column ?? null,
    sink,
  });
}
