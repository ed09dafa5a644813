// Cuts ragged data into pieces: groups of whole segments, and tiles of those that are longer than a piece.
import type { Work } from '../../base/work';
import { type Column, hostColumn, slice, sliceAll } from '../column';
import type { MapPlan, ReducePlan, ScanPlan, Segments } from '../../contract/plan';
import type { Origin } from '../origin';
import { capacity, flat } from '../piece';
import { runPiece } from '../launch';
import type { Runner } from '../runner';
import { mapTiles } from './axis';
import { Carrier, carryBytes, type Tile } from './carry';

type SegmentTask = MapPlan<unknown> | ReducePlan<unknown> | ScanPlan<unknown>;

/** Offsets from the device may fall. The call fails for that in the end, but must stay in bounds until then. */
export function* readOffsets(runner: Runner, { offsets, length }: Segments<unknown>): Work<Uint32Array> {
  const items = (yield* runner.read(offsets)) as Uint32Array;
  if ((offsets as Column).host) return items;
  for (let i = 0; i < items.length; i++) items[i] = Math.min(Math.max(items[i]!, items[i - 1] ?? 0), length);
  return items;
}

/** The segments of `offsets` as seen from the items `begin` to `end`. */
function within(offsets: Uint32Array, begin: number, end: number): Segments<unknown> {
  // With a million segments, `offsets.map` would take longer than the kernel.
  const local = new Uint32Array(offsets.length);
  for (let i = 0; i < local.length; i++) local[i] = Math.min(Math.max(offsets[i]!, begin), end) - begin;
  return { kind: 'segments', length: end - begin, offsets: hostColumn(local, 'u32') };
}

/** `bounds` are the segment's own offsets; `begin` and `end` take in the absent items that count as its members. */
function tilesOf(bounds: Uint32Array, begin: number, end: number, items: number, hasAbsent: boolean): Tile[] {
  const [first, last] = [bounds[0]!, bounds[1]!];
  return Array.from({ length: Math.ceil((end - begin) / items) }, (_, tile) => {
    const start = begin + tile * items;
    const rows = Math.min(items, end - start);
    if (!hasAbsent || (start >= first && start + rows <= last))
      return { start, rows, geometry: flat(rows), index: start - first };
    return { start, rows, geometry: within(bounds, start, start + rows), index: Math.max(start - first, 0) };
  });
}

export function* splitSegments(runner: Runner, task: SegmentTask, geometry: Segments<unknown>, origin: Origin): Work {
  const offsets = yield* readOffsets(runner, geometry);
  const count = offsets.length - 1;
  const items = capacity(task, runner.backend.limits, task.kind === 'scan' ? carryBytes(task.kernel) : 0);
  // A reduce can leave out the items before the first offset and after the last; the others have results to write there.
  const edge = (segment: number): number =>
    task.kind === 'reduce' || (segment > 0 && segment < count) ? offsets[segment]! : segment && geometry.length;
  let carrier: Carrier | undefined;

  for (let first = 0, next = 1; first < count; first = next++) {
    const begin = edge(first);
    // A binary search for the most segments that fit a piece.
    for (let step = items / 2; step >= 1; step /= 2) {
      if (next + step <= count && next + step - first < items && edge(next + step) - begin <= items) next += step;
    }
    const end = edge(next);
    const bounds = offsets.subarray(first, next + 1);
    if (end - begin > items) {
      const tiles = tilesOf(bounds, begin, end, items, task.kind !== 'map');
      if (task.kind === 'map') yield* mapTiles(runner, task, tiles, first, 1, origin);
      else yield* (carrier ??= yield* Carrier.create(runner, task, 1, items)).run(tiles, first, 1, origin);
      continue;
    }
    const inputs = task.inputs.map((input, at) =>
      task.kind === 'map' && task.broadcast[at] ? slice(input, first, next - first) : slice(input, begin, end - begin),
    );
    const outputs =
      task.kind === 'reduce' ? sliceAll(task.outputs, first, next - first) : sliceAll(task.outputs, begin, end - begin);
    yield* runPiece(runner, { ...task, inputs, outputs, geometry: within(bounds, begin, end) }, origin);
    yield* runner.checkpoint(end);
  }
}
