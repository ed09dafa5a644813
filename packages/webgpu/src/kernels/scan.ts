// Scans along an axis: in a single pass where that pays, and otherwise by reduce-then-scan.
import { itemBytes } from '@upsweep/core/backend';
import { type Operator, segmented } from '../codegen/operator';
import { type Column, lanesFor, type Program } from '../program';
import laneTile from '../shaders/lane-tile.wgsl?raw';
import spanShader from '../shaders/span.wgsl?raw';
import lookBack from '../shaders/prefix-look-back.wgsl?raw';
import stored from '../shaders/prefix-stored.wgsl?raw';
import axisShader from '../shaders/scan-axis.wgsl?raw';
import scanTile from '../shaders/scan-tile.wgsl?raw';
import scanShader from '../shaders/scan.wgsl?raw';
import totalsShader from '../shaders/totals.wgsl?raw';
import { type Fold, launchFold, type Shape, type Sink, type Source, stage } from './flow';
import { fold } from './fold';
import { isStrided, tileLaunch, type TileShape, tileShapes } from './tiles';
import { fill } from './words';

export interface Direction {
  readonly exclusive: boolean;
  readonly reverse: boolean;
}

/** The look-back tree is deep enough for 2^20 tiles, if there is a subgroup for each level. */
const TREE_BITS = 20;

/** The smallest tile that covers the rows, or else the largest that fits. */
function chooseTile(program: Program, operator: Operator, { inner }: Source, rows: number, scans = true): TileShape {
  const { tuning, lanes } = program.target;
  const strided = isStrided(operator, inner);
  const { fields, leastLanes } = tuning.laneScan;
  const { state } = operator.ir;
  // Shuffles take six combines an item where runs take two, or one for a total alone.
  const isLight = scans && state.length <= fields && !state.includes('f64');
  const isFlat = !strided && !operator.segmented;
  const shuffles = isFlat && isLight && lanes.min >= leastLanes;
  const layout = shuffles ? 'lanes' : inner >= tuning.wideColumns ? 'runs' : 'staged';
  const choices = shuffles
    ? tuning.laneScan
    : isFlat && rows >= tuning.longScan.leastRows
      ? tuning.longScan
      : tuning.scan;
  const shapes = tileShapes(program, operator, choices, { layout, strided, rows, columns: inner });
  return shapes.find((shape) => shape.rows >= rows) ?? shapes.at(-1)!;
}

/** The tiles of an axis, as a launch that lacks its last shaders. With a `period`, lines lie end to end. */
function axisTiles(
  program: Program,
  operator: Operator,
  source: Source,
  shape: TileShape,
  reverse: boolean,
  period = 0,
): Fold & { tiles: Shape; rows: number } {
  const { outer, length, inner } = source;
  const rows = period ? shape.rows - (shape.rows % period) : shape.rows;
  const tiles = Math.ceil(length / rows);
  const launch = tileLaunch(program, operator, shape, source, true);
  let multiples = 0;
  for (let row = 0; period && row < 32; row += period) multiples += 2 ** row;
  return {
    ...launch,
    shaders: [...launch.shaders, spanShader, shape.layout === 'lanes' ? laneTile : scanTile, axisShader],
    groups: outer * tiles * Math.ceil(inner / shape.width),
    constants: { ...launch.constants, CUTS: period > 0, REVERSE: reverse, COMMUTES: operator.commutes },
    args: { ...launch.args, length, inner, rows, tiles, period, multiples },
    tiles: { outer, length: tiles, inner },
    rows,
  };
}

/** The totals of whole tiles, in order, or nothing if a line is too short to fill one. */
export function reduceTiles(program: Program, operator: Operator, source: Source): Source | undefined {
  const shape = chooseTile(program, operator, source, source.length, false);
  if (source.length <= shape.rows) return undefined;
  const launch = axisTiles(program, operator, source, shape, false);
  const totals = stage(program, operator, launch.tiles);
  launchTotals(program, operator, launch, totals.sink);
  return totals.source;
}

function launchTotals(program: Program, operator: Operator, tiles: Fold, sink: Sink): void {
  launchFold(program, operator, { ...tiles, shaders: [...tiles.shaders, totalsShader], walks: true, sink });
}

/** Scans the totals of tiles into what precedes each. `total` launches the dispatch that gives them. */
function scanTotals(program: Program, operator: Operator, tiles: Shape, total: (sink: Sink) => void): Column | null {
  if (tiles.length === 1) return null;
  const totals = stage(program, operator, tiles);
  total(totals.sink);
  scan(program, operator, totals.source, totals.sink, { exclusive: true, reverse: false });
  return totals.column;
}

export interface Passes {
  /** The launch whose shaders define `total_of`, and how its tiles lie. */
  readonly launch: Fold;
  readonly tiles: Shape;
  /** What the last pass adds to it: the shaders that call `prefix_of`, and their own columns. */
  readonly last: Pick<Fold, 'shaders' | 'sink'>;
  /** Allows a single pass. A tile's items must then stay as they are, so that a workgroup can stand in for another. */
  readonly singlePass?: boolean;
  /** A faster way to the totals. */
  readonly total?: ((sink: Sink) => void) | undefined;
}

/** Runs tiles that each need the total of those before. */
export function chainTiles(program: Program, operator: Operator, passes: Passes): void {
  const { launch, tiles, last } = passes;
  const { patience } = program.target.tuning;
  const { min: radix, max } = lanesFor(program.target.lanes, launch.threads);
  const levels = Math.min(Math.ceil(TREE_BITS / Math.log2(radix)), launch.threads / radix);
  const isFlat = tiles.outer * tiles.inner === 1 && tiles.length > 1;

  if (passes.singlePass && patience && isFlat && radix === max && tiles.length < radix ** levels) {
    // Two words for each word of a state, and the upper levels take less room than the lowest.
    const tree = program.scratch(4 * tiles.length * operator.words);
    fill(program, tree, 0);
    return launchFold(program, operator, {
      ...launch,
      shaders: [...launch.shaders, lookBack, ...last.shaders],
      constants: { ...launch.constants, LEVELS: levels },
      args: { ...launch.args, patience },
      atomics: { tree },
      sink: last.sink,
    });
  }
  const total = passes.total ?? ((sink) => launchTotals(program, operator, launch, sink));
  const seeds = scanTotals(program, operator, tiles, total);
  launchFold(program, operator, {
    ...launch,
    shaders: [...launch.shaders, stored, ...last.shaders],
    sink: last.sink,
    seeds,
  });
}

/** The last pass of a scan. */
export function scanInto(sink: Sink, exclusive: boolean): Passes['last'] {
  return { shaders: [scanShader], sink: { ...sink, args: { exclusive } } };
}

function isInPlace(source: Source, sink: Sink): boolean {
  const start = ({ offset, storage }: Column): number => offset * itemBytes(storage);
  return Object.values(sink.writes ?? {}).some((output) =>
    Object.values(source.reads).some((input) => input.buffer === output.buffer && start(input) === start(output)),
  );
}

export function scan(program: Program, operator: Operator, source: Source, sink: Sink, direction: Direction): void {
  const { outer, length, inner } = source;
  if (outer > 1) {
    const cut = segmented(operator, 'within tiles');
    const shape = chooseTile(program, cut, source, outer * length);
    if (length <= shape.rows) {
      const joined = { ...source, outer: 1, length: outer * length };
      const launch = axisTiles(program, cut, joined, shape, direction.reverse, length);
      const last = scanInto(sink, direction.exclusive);
      return chainTiles(program, cut, { launch, tiles: { outer, length: 1, inner }, last });
    }
  }

  const shape = chooseTile(program, operator, source, length);
  const launch = axisTiles(program, operator, source, shape, direction.reverse);
  const last = scanInto(sink, direction.exclusive);
  const { tiles, rows } = launch;
  // In reverse the tiles start at the far end, and their totals come in the opposite order.
  const folds = !direction.reverse && (operator.commutes || inner >= program.target.tuning.wideColumns);
  const window = { size: rows, stride: rows, dilation: 1, before: 0, results: tiles.length };
  chainTiles(program, operator, {
    launch,
    tiles,
    last,
    singlePass: shape.layout === 'lanes' && !isInPlace(source, sink),
    total: folds ? (totals) => fold(program, operator, source, window, totals) : undefined,
  });
}
