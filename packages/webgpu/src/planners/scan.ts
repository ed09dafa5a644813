// Scans along an axis: in a single pass where that pays, and otherwise by reduce-then-scan.
import { type Axis, itemBytes, type ScanPlan } from '@upsweep/core/backend';
import { type Operator, segmented } from '../codegen/operator';
import { type Backing, type Code, type Column, type Columns, lanesFor, piecesOf, type Planner } from './planner';
import checkSums from '../kernels/check-sums.wgsl?raw';
import spanShader from '../kernels/span.wgsl?raw';
import stored from '../kernels/prefix-stored.wgsl?raw';
import axisShader from '../kernels/scan-axis.wgsl?raw';
import totalsShader from '../kernels/totals.wgsl?raw';
import {
  type Fold,
  inputsOf,
  launchFold,
  operatorFor,
  outputsOf,
  type Shape,
  type Sink,
  type Source,
  stage,
} from './flow';
import { PARTS } from './parts';
import { isStrided, tileLaunch, type TileShape, tileShapes } from './tiles';

export interface Direction {
  readonly exclusive: boolean;
  readonly reverse: boolean;
  /** Whether the operator is a sum that wraps, and has to raise where it does. */
  readonly checked?: boolean;
  /** Whether no item is absent and nothing is a plain sum, so that no result can be seen to stray. */
  readonly gapless?: boolean | undefined;
}

/** The smallest tile that covers the rows, or else the largest that fits. */
function chooseTile(planner: Planner, operator: Operator, source: Source, rows: number, scans = true): TileShape {
  const { outer, length, inner } = source;
  const { tuning, lanes } = planner.target;
  const strided = isStrided(operator, inner);
  const { fields, leastLanes } = tuning.laneScan;
  const { state } = operator.ir;
  // Shuffles take six combines an item where runs take two, or one for a total alone.
  const isLight = scans && state.length <= fields && !state.includes('f64');
  const isFlat = !strided && !operator.segmented;
  const shuffles = isFlat && isLight && lanes.min >= leastLanes;
  const movement = shuffles ? 'lanes' : inner >= tuning.wideColumns ? 'runs' : 'staged';
  const narrow = isFlat && rows >= tuning.longScan.leastRows ? tuning.longScan : tuning.scan;
  const choices = { lanes: tuning.laneScan, runs: tuning.wideScan, staged: narrow }[movement];
  const shapes = tileShapes(planner, operator, choices, {
    movement,
    strided,
    rows,
    columns: inner,
    total: outer * length * inner,
  });
  // All levels of a brief scan have one shader.
  if (operator.brief && source.reads.states) return shapes.at(-1)!;
  return shapes.find((shape) => shape.rows >= rows) ?? shapes.at(-1)!;
}

/** The tiles of an axis, as a launch that lacks its last shaders. With a `period`, lines lie end to end. */
function axisTiles(
  planner: Planner,
  operator: Operator,
  source: Source,
  shape: TileShape,
  reverse: boolean,
  { period = 0, run = 1 } = {},
): Fold & { tiles: Shape; rows: number } {
  const { outer, length, inner } = source;
  const rows = period ? shape.rows - (shape.rows % period) : shape.rows;
  const tiles = Math.ceil(length / rows);
  const launch = tileLaunch(planner, operator, shape, source, true);
  const inLanes = shape.movement === 'lanes' && PARTS.laneTiles.now();
  let multiples = 0;
  for (let row = 0; period && row < 32; row += period) multiples += 2 ** row;
  return {
    ...launch,
    shaders: [...launch.shaders, spanShader, inLanes ? inLanes.laneTile : PARTS.runTiles.now().scanTile, axisShader],
    code: inLanes ? [inLanes.runCode(operator, run)] : [],
    groups: outer * tiles * Math.ceil(inner / shape.width),
    follows: piecesOf(source.reads.active_length, rows),
    constants: {
      ...launch.constants,
      ...(inLanes && { ROUNDS: shape.items / run }),
      CUTS: period > 0,
      REVERSE: reverse,
      COMMUTES: operator.commutes,
      STEADY: operator.rounds,
    },
    args: { ...launch.args, length, inner, rows, tiles, period, multiples },
    tiles: { outer, length: tiles, inner },
    rows,
  };
}

/** The totals of whole tiles, in order, or nothing if a line is too short to fill one. */
export function reduceTiles(planner: Planner, operator: Operator, source: Source): Source | undefined {
  const shape = chooseTile(planner, operator, source, source.length, false);
  if (source.length <= shape.rows) return undefined;
  const launch = axisTiles(planner, operator, source, shape, false);
  const totals = stage(planner, operator, launch.tiles, launch.follows);
  launchTotals(planner, operator, launch, totals.sink);
  return totals.source;
}

function launchTotals(planner: Planner, operator: Operator, tiles: Fold, sink: Sink): void {
  launchFold(planner, operator, { ...tiles, shaders: [...tiles.shaders, totalsShader], walks: true, sink });
}

/** The running value at the end of each tile. */
function scanTotals(planner: Planner, operator: Operator, { launch, tiles, total }: Passes): Column | null {
  if (tiles.length === 1) return null;
  const totals = stage(planner, operator, tiles, launch.follows);
  if (total) total(totals.sink);
  else launchTotals(planner, operator, launch, totals.sink);
  scan(planner, operator, totals.source, totals.sink, { exclusive: false, reverse: false });
  return totals.column;
}

export interface Passes {
  /** The launch whose shaders define `total_of`, and how its tiles lie. */
  readonly launch: Fold;
  readonly tiles: Shape;
  /** What the last pass adds to it: the shaders that call `part_of`, and their own columns. */
  readonly last: Pick<Fold, 'shaders' | 'code' | 'constants' | 'sink'>;
  /** Allows a single pass. A tile's items must then stay as they are, so that a workgroup can stand in for another. */
  readonly singlePass?: boolean;
  /** Has the last pass's shader find the totals too. */
  readonly oneShader?: boolean;
  /** A faster way to the totals. */
  readonly total?: ((sink: Sink) => void) | undefined;
}

/** Runs tiles that each need the total of those before. */
export function chainTiles(planner: Planner, operator: Operator, passes: Passes): void {
  const { tiles, last } = passes;
  const launch = {
    ...passes.launch,
    code: [...(passes.launch.code ?? []), ...(last.code ?? [])],
    constants: { ...passes.launch.constants, ...last.constants },
  };
  const { patience } = planner.target.tuning;
  const { min: radix, max } = lanesFor(planner.target.lanes, launch.threads);
  // Each level of the look-back tree needs a subgroup.
  const depth = Math.ceil(Math.log2(tiles.length + 1) / Math.log2(radix));
  const levels = Math.min(Math.max(depth, 2), launch.threads / radix);
  const isFlat = tiles.outer * tiles.inner === 1 && tiles.length > 1;

  if (passes.singlePass && patience && isFlat && radix > 1 && radix === max && tiles.length < radix ** levels) {
    return PARTS.lookBack.now().launchLookBack(planner, operator, launch, passes, levels);
  }
  if (passes.oneShader) return PARTS.briefScan.now().launchPasses(planner, operator, launch, passes);
  const seeds = scanTotals(planner, operator, passes);
  launchFold(planner, operator, {
    ...launch,
    shaders: [...launch.shaders, stored, ...last.shaders],
    sink: last.sink,
    seeds,
  });
}

/** `overflows(before, after)`: whether the item between two values of a wrapping sum left the range of its type. */
function overflowCode(type: string | undefined): Code {
  const [before, after] = ['before.s0', 'after.s0'];
  const tests: Record<string, string> = {
    u32: `${after} < ${before}`,
    i32: `((${before} ^ ${after}) & ((${after} - ${before}) ^ ${after})) < 0`,
    u64: `u64_lt(${after}, ${before})`,
    i64: `i32(((${before} ^ ${after}) & (u64_sub(${after}, ${before}) ^ ${after})).y) < 0`,
  };
  const text = `fn overflows(before: State, after: State) -> bool { return ${type ? tests[type] : 'false'}; }`;
  return { key: `overflows ${type}`, text: () => text };
}

/** `stops_at_total(tile, total)`: whether this is a pass that only fills the column `tile_totals`. */
const STOPS_AT_TOTAL: Code = {
  key: 'stops',
  text: ({ tile_totals }) =>
    `fn stops_at_total(tile: u32, total: State) -> bool { return ${tile_totals ? 'keeps_total(tile, total)' : 'false'}; }`,
};

/** The last pass of a scan. */
export function scanInto(
  operator: Operator,
  sink: Sink,
  { exclusive, checked = false, gapless }: Direction,
  shader = PARTS.runTiles.now().scanRuns,
): Passes['last'] {
  return {
    shaders: [checkSums, shader],
    code: [STOPS_AT_TOTAL, overflowCode(checked ? operator.ir.state[0] : undefined)],
    constants: { CHECKED: checked, PINS_ITEMS: operator.rounds && !gapless },
    sink: { ...sink, args: { exclusive } },
  };
}

function isInPlace(source: Source, sink: Sink): boolean {
  const start = ({ offset, storage }: Column): number => offset * itemBytes(storage);
  return Object.values(sink.writes ?? {}).some((output) =>
    Object.values(source.reads).some((input) => input.buffer === output.buffer && start(input) === start(output)),
  );
}

interface Moves {
  readonly shape: TileShape;
  /** How many neighbours a lane moves at once. */
  readonly run: number;
  readonly reads: Columns;
  readonly writes: Columns;
}

function chooseMoves(planner: Planner, operator: Operator, source: Source, sink: Sink, { reverse }: Direction): Moves {
  const shape = chooseTile(planner, operator, source, source.length);
  const { quadItems, wordItems = shape.items } = planner.target.tuning.laneScan;
  const aligns = !reverse && (source.outer === 1 || source.length % 4 === 0);
  const pays = shape.movement === 'lanes' && shape.items >= quadItems;
  const lanes = aligns && pays && PARTS.laneTiles.now();
  const quads = lanes && lanes.movesWords(operator) && lanes.inQuads(source.reads, sink.writes!);
  if (quads) return { shape, run: 4, ...quads };
  const isTooLong = shape.movement === 'lanes' && source.outer === 1 && shape.items > wordItems;
  const shorter = isTooLong ? { ...shape, items: wordItems, rows: shape.threads * wordItems } : shape;
  return { shape: shorter, run: 1, reads: source.reads, writes: sink.writes! };
}

export function scan(planner: Planner, operator: Operator, source: Source, sink: Sink, direction: Direction): void {
  const { outer, length, inner } = source;
  if (outer > 1) {
    const cut = segmented(operator, 'within tiles');
    const shape = chooseTile(planner, cut, source, outer * length);
    if (length <= shape.rows) {
      const joined = { ...source, outer: 1, length: outer * length };
      const launch = axisTiles(planner, cut, joined, shape, direction.reverse, { period: length });
      const last = scanInto(cut, sink, direction);
      return chainTiles(planner, cut, { launch, tiles: { outer, length: 1, inner }, last });
    }
  }

  const { shape, run, reads, writes } = chooseMoves(planner, operator, source, sink, direction);
  const launch = axisTiles(planner, operator, { ...source, reads }, shape, direction.reverse, { run });
  const shader = shape.movement === 'lanes' ? PARTS.laneTiles.now().scanLanes : undefined;
  const last = scanInto(operator, { ...sink, writes }, direction, shader);
  const { tiles, rows } = launch;
  // In reverse the tiles start at the far end, and their totals come in the opposite order.
  // Where floats round, a tile's total has to be the very value of its last place.
  const folds =
    !direction.reverse && !operator.rounds && (operator.commutes || inner >= planner.target.tuning.wideColumns);
  const window = { size: rows, stride: rows, dilation: 1, before: 0, results: tiles.length };
  chainTiles(planner, operator, {
    launch,
    tiles,
    last,
    oneShader: !!operator.brief && shape.movement !== 'lanes' && (tiles.length > 1 || 'states' in reads),
    singlePass: shape.movement === 'lanes' && !isInPlace(source, sink),
    total: folds ? (totals) => PARTS.fold.now().fold(planner, operator, source, window, totals) : undefined,
  });
}

export function scanAxis(planner: Planner, plan: ScanPlan<Backing>): void {
  const { kernel, exclusive, reverse } = plan;
  const source = { ...(plan.geometry as Axis), reads: inputsOf(plan) };
  const direction = { exclusive, reverse, checked: kernel.wrapping !== undefined, gapless: kernel.gapless };
  const operator = operatorFor(planner, plan, kernel.wrapping ?? kernel);
  if (operator.heavy && operator.emulates) {
    const { scanSerially } = PARTS.scanSerial.now();
    return scanSerially(planner, operator, source, outputsOf(plan), { exclusive, reverse, steady: !kernel.gapless });
  }
  scan(planner, operator, source, outputsOf(plan), direction);
}
