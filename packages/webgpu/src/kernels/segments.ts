// Reduces and scans ragged segments, shared out by merge path.
import type { Segments } from '@upsweep/core/backend';
import { type Operator, segmented } from '../codegen/operator';
import type { Column, Columns, Program } from '../program';
import joinShader from '../shaders/join-segments.wgsl?raw';
import mergePath from '../shaders/merge-path.wgsl?raw';
import offsetsShader from '../shaders/offsets.wgsl?raw';
import reduceShader from '../shaders/reduce-segments.wgsl?raw';
import scanTile from '../shaders/scan-tile.wgsl?raw';
import segmentsShader from '../shaders/scan-segments.wgsl?raw';
import spanShader from '../shaders/span.wgsl?raw';
import splitShader from '../shaders/split-path.wgsl?raw';
import { type Fold, launchFold, type Memory, type Shape, type Sink, stage } from './flow';
import { chainTiles, type Direction, scan, scanInto } from './scan';
import { tileLaunch, tileShapes } from './tiles';

/** Splits the path, and gives its tiles as a launch that lacks its last shaders. */
function pathTiles(
  program: Program,
  operator: Operator,
  { length, offsets }: Segments<Memory>,
  reads: Columns,
  reverse: boolean,
  planes = 1,
): { launch: Fold; tiles: Shape; splits: Column } {
  const rowsWanted = length + offsets.length;
  const data = { layout: 'staged', strided: false, rows: rowsWanted, columns: 1, planes } as const;
  const shape = tileShapes(program, operator, program.target.tuning.segments, data).at(-1)!;
  const { threads, rows } = shape;
  const segments = offsets.length - 1;
  const tiles = Math.ceil((length + segments) / rows);
  const splits = program.scratch(tiles + 1);
  const path = { length, segments };

  program.launch({
    shaders: [offsetsShader, mergePath, splitShader],
    threads,
    groups: Math.ceil((tiles + 1) / threads),
    constants: { REVERSE: reverse },
    args: { ...path, tiles, rows },
    reads: { offsets },
    writes: { splits },
  });
  const tile = tileLaunch(
    program,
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

export function scanSegments(
  program: Program,
  plain: Operator,
  geometry: Segments<Memory>,
  reads: Columns,
  sink: Sink,
  { exclusive, reverse }: Direction,
): void {
  const operator = segmented(plain, 'across tiles');
  const { launch, tiles } = pathTiles(program, operator, geometry, reads, reverse);
  chainTiles(program, operator, { launch, tiles, last: scanInto(sink, exclusive) });
}

export function reduceSegments(
  program: Program,
  plain: Operator,
  geometry: Segments<Memory>,
  reads: Columns,
  sink: Sink,
): void {
  const operator = segmented(plain, 'across tiles');
  const { launch, tiles, splits } = pathTiles(program, operator, geometry, reads, false, plain.words);
  const totals = stage(program, operator, tiles);
  const parts = stage(program, operator, tiles).column;
  launchFold(program, operator, {
    ...launch,
    shaders: [...launch.shaders, reduceShader],
    writes: { tile_totals: totals.column, parts },
    sink,
  });
  if (tiles.length > 1) scan(program, operator, totals.source, totals.sink, { exclusive: true, reverse: false });
  launchFold(program, operator, {
    shaders: [joinShader],
    threads: launch.threads,
    groups: Math.ceil(tiles.length / launch.threads),
    args: { tiles: tiles.length },
    reads: { splits, first_parts: parts },
    seeds: tiles.length > 1 ? totals.column : null,
    sink,
  });
}
