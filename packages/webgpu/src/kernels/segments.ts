// Reduces and scans ragged segments, shared out by merge path.
import type { Segments } from '@upsweep/core/backend';
import { type Operator, segmented, slotBytes, tileCode } from '../codegen/operator';
import type { Column, Columns, Program } from '../program';
import joinShader from '../shaders/join-segments.wgsl?raw';
import mergePath from '../shaders/merge-path.wgsl?raw';
import offsetsShader from '../shaders/offsets.wgsl?raw';
import reduceShader from '../shaders/reduce-segments.wgsl?raw';
import segmentsShader from '../shaders/scan-segments.wgsl?raw';
import splitShader from '../shaders/split-path.wgsl?raw';
import { type Fold, launchFold, type Memory, type Shape, type Sink, stage } from './flow';
import { chainTiles, type Direction, scan, SCAN_TILE, scanInto } from './scan';
import { columnsOf, fitTile } from './tiles';

/** Splits the path, and gives its tiles as a launch that lacks its last shaders. */
function pathTiles(
  program: Program,
  operator: Operator,
  { length, offsets }: Segments<Memory>,
  reads: Columns,
  reverse: boolean,
): { launch: Fold; tiles: Shape; splits: Column } {
  // Each thread also has a word of cuts.
  const bytes = (items: number): number => items * slotBytes(operator, false) + 4;
  const { threads, items: choices } = fitTile(program, operator, program.target.tuning.segments, false, bytes);
  const items = choices.at(-1)!;
  const segments = offsets.length - 1;
  const rows = threads * items;
  const tiles = Math.ceil((length + segments) / rows);
  const splits = program.scratch(tiles + 1);
  const path = { length, segments, reverse };

  program.launch({
    shaders: [offsetsShader, mergePath, splitShader],
    threads,
    groups: Math.ceil((tiles + 1) / threads),
    args: { ...path, tiles, rows },
    reads: { offsets },
    writes: { splits },
  });
  const launch = {
    shaders: [...SCAN_TILE, offsetsShader, mergePath, segmentsShader],
    code: [tileCode(operator, rows, false)],
    threads,
    groups: tiles,
    constants: { ITEMS: items, STRIDED: false, CUTS: true, USES_INDEX: operator.usesIndex },
    args: { ...path, ...columnsOf(1, 1) },
    reads: { ...reads, offsets, splits },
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
  // A workgroup gathers its cuts once, so it cannot stand in for another.
  chainTiles(program, operator, { launch, tiles, last: scanInto(sink, exclusive), repeatable: false });
}

export function reduceSegments(
  program: Program,
  plain: Operator,
  geometry: Segments<Memory>,
  reads: Columns,
  sink: Sink,
): void {
  const operator = segmented(plain, 'across tiles');
  const { launch, tiles, splits } = pathTiles(program, operator, geometry, reads, false);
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
