// Reduces and scans ragged segments, shared out by merge path.
import type { ReducePlan, ScanPlan, Segments } from '@upsweep/core/backend';
import { type Operator, segmented } from '../codegen/operator';
import type { Backing, Column, Columns, Planner } from './planner';
import joinShader from '../kernels/join-segments.wgsl?raw';
import mergePath from '../kernels/merge-path.wgsl?raw';
import offsetsShader from '../kernels/offsets.wgsl?raw';
import reduceShader from '../kernels/reduce-segments.wgsl?raw';
import segmentsShader from '../kernels/scan-segments.wgsl?raw';
import spanShader from '../kernels/span.wgsl?raw';
import splitShader from '../kernels/split-path.wgsl?raw';
import { type Fold, inputsOf, launchFold, operatorFor, outputsOf, type Shape, type Sink, stage } from './flow';
import { scanTile } from './run-tiles';
import { chainTiles, type Direction, scan, scanInto } from './scan';
import { tileLaunch, tileShapes } from './tiles';

/** Splits the path, and gives its tiles as a launch that lacks its last shaders. */
function pathTiles(
  planner: Planner,
  operator: Operator,
  { length, offsets }: Segments<Backing>,
  reads: Columns,
  reverse: boolean,
  planes = 1,
): { launch: Fold; tiles: Shape; splits: Column } {
  const rowsWanted = length + offsets.length;
  const data = { movement: 'staged', strided: false, rows: rowsWanted, columns: 1, total: rowsWanted, planes } as const;
  const shape = tileShapes(planner, operator, planner.target.tuning.segments, data).at(-1)!;
  const { threads, rows } = shape;
  const segments = offsets.length - 1;
  const tiles = Math.ceil((length + segments) / rows);
  const splits = planner.scratch(tiles + 1);
  const path = { length, segments };

  planner.launch({
    shaders: [offsetsShader, mergePath, splitShader],
    threads,
    groups: Math.ceil((tiles + 1) / threads),
    constants: { REVERSE: reverse },
    args: { ...path, tiles, rows },
    reads: { offsets },
    writes: { splits },
  });
  const tile = tileLaunch(
    planner,
    operator,
    shape,
    { inner: 1, reads: { ...reads, offsets, splits } },
    !operator.usesIndex,
  );
  const launch = {
    ...tile,
    shaders: [...tile.shaders, spanShader, scanTile, offsetsShader, mergePath, segmentsShader],
    groups: tiles,
    walks: true,
    constants: { ...tile.constants, CUTS: true, REVERSE: reverse, USES_INDEX: operator.usesIndex },
    args: { ...tile.args, ...path },
  };
  return { launch, tiles: { outer: 1, length: tiles, inner: 1 }, splits };
}

function scanSegments(
  planner: Planner,
  plain: Operator,
  geometry: Segments<Backing>,
  reads: Columns,
  sink: Sink,
  direction: Direction,
): void {
  const operator = segmented(plain, 'across tiles');
  const { launch, tiles } = pathTiles(planner, operator, geometry, reads, direction.reverse);
  const steady = { ...launch, constants: { ...launch.constants, STEADY: operator.rounds } };
  chainTiles(planner, operator, { launch: steady, tiles, last: scanInto(operator, sink, direction) });
}

function reduceSegments(
  planner: Planner,
  plain: Operator,
  geometry: Segments<Backing>,
  reads: Columns,
  sink: Sink,
): void {
  const operator = segmented(plain, 'across tiles');
  const { launch, tiles, splits } = pathTiles(planner, operator, geometry, reads, false, plain.words);
  const totals = stage(planner, operator, tiles);
  const parts = stage(planner, operator, tiles).column;
  launchFold(planner, operator, {
    ...launch,
    shaders: [...launch.shaders, reduceShader],
    writes: { tile_totals: totals.column, parts },
    sink,
  });
  if (tiles.length > 1) scan(planner, operator, totals.source, totals.sink, { exclusive: true, reverse: false });
  launchFold(planner, operator, {
    shaders: [joinShader],
    threads: launch.threads,
    groups: Math.ceil(tiles.length / launch.threads),
    args: { tiles: tiles.length },
    reads: { splits, first_parts: parts },
    seeds: tiles.length > 1 ? totals.column : null,
    sink,
  });
}

export function foldSegments(planner: Planner, plan: ReducePlan<Backing> | ScanPlan<Backing>): void {
  const [geometry, reads, sink] = [plan.geometry as Segments<Backing>, inputsOf(plan), outputsOf(plan)];
  if (plan.kind === 'reduce')
    return reduceSegments(planner, operatorFor(planner, plan, plan.kernel), geometry, reads, sink);
  const { kernel, exclusive, reverse } = plan;
  const wrapping = exclusive ? undefined : kernel.wrapping;
  const direction = { exclusive, reverse, checked: wrapping !== undefined };
  scanSegments(planner, operatorFor(planner, plan, wrapping ?? kernel), geometry, reads, sink, direction);
}
