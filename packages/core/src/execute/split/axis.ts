// Cuts row-major data into pieces: whole slabs where they fit, and else tiles of a slab's rows.
import type { Work } from '../../base/work';
import { type Column, slice, sliceAll } from '../column';
import type { Axis, MapPlan, Pool2dPlan, PoolPlan, ReducePlan, ScanPlan } from '../../contract/plan';
import { type Origin, shifted } from '../origin';
import { capacity, itemsPerSlab } from '../piece';
import { runPiece } from '../launch';
import type { Runner } from '../runner';
import { Carrier, carryBytes, type Tile } from './carry';
import { splitWindows } from './windows';

type AxisTask = MapPlan<unknown> | ReducePlan<unknown> | ScanPlan<unknown> | PoolPlan<unknown>;

/** The columns of some of the `outer` slabs. Each column, a broadcast one too, divides evenly among them. */
function slabs(columns: readonly Column[], outer: number, first: number, count: number): Column[] {
  return columns.map((column) => slice(column, (column.length / outer) * first, (column.length / outer) * count));
}

function* splitOuter(runner: Runner, task: AxisTask | Pool2dPlan<unknown>, outer: number, origin: Origin): Work {
  const slab = itemsPerSlab(task, outer);
  const step = Math.floor(capacity(task, runner.backend.limits) / slab);
  for (let first = 0; first < outer; first += step) {
    const count = Math.min(step, outer - first);
    const columns = {
      inputs: slabs(task.inputs, outer, first, count),
      outputs: slabs(task.outputs, outer, first, count),
    };
    const shape =
      task.kind === 'pool2d' ? { outer: count } : { geometry: { ...(task.geometry as Axis), outer: count } };
    yield* runPiece(runner, { ...task, ...columns, ...shape }, shifted(origin, { outer: first }));
    yield* runner.checkpoint((first + count) * ((task.inputs[0]?.length ?? 0) / outer));
  }
}

export function splitPlanes(runner: Runner, task: Pool2dPlan<unknown>, origin: Origin): Work {
  return splitOuter(runner, task, task.outer, origin);
}

/** Tiles are contiguous: either whole rows, or part of one row. */
function* tileBlocks(
  { outer, length, inner }: Axis,
  items: number,
): Generator<{ firstLine: number; lines: number; tiles: Tile[] }> {
  const step = Math.max(Math.floor(items / inner), 1);
  for (let slab = 0; slab < outer; slab++) {
    for (let column = 0; column < inner; column += items) {
      const lines = Math.min(items, inner - column);
      const tiles = Array.from({ length: Math.ceil(length / step) }, (_, tile): Tile => {
        const [index, rows] = [tile * step, Math.min(step, length - tile * step)];
        const geometry: Axis = { kind: 'axis', outer: 1, length: rows, inner: lines };
        return { start: (slab * length + index) * inner + column, rows, geometry, index };
      });
      yield { firstLine: slab * inner + column, lines, tiles };
    }
  }
}

/** Maps the tiles of `lines` neighbouring lines, the first of which is number `firstLine`. */
export function* mapTiles(
  runner: Runner,
  task: MapPlan<unknown>,
  tiles: readonly Tile[],
  firstLine: number,
  lines: number,
  origin: Origin,
): Work {
  for (const { start, rows, geometry, index } of tiles) {
    const inputs = task.inputs.map((input, at) =>
      task.broadcast[at] ? slice(input, firstLine, lines) : slice(input, start, rows * lines),
    );
    const outputs = sliceAll(task.outputs, start, rows * lines);
    yield* runPiece(runner, { ...task, inputs, outputs, geometry }, shifted(origin, { index }));
    yield* runner.checkpoint(start + rows * lines);
  }
}

export function* splitAxis(runner: Runner, task: AxisTask, axis: Axis, origin: Origin): Work {
  const { limits } = runner.backend;
  if (itemsPerSlab(task, axis.outer) <= capacity(task, limits))
    return yield* splitOuter(runner, task, axis.outer, origin);
  if (task.kind === 'pool') return yield* splitWindows(runner, task, origin);
  if (task.kind === 'map') {
    for (const { firstLine, lines, tiles } of tileBlocks(axis, capacity(task, limits))) {
      yield* mapTiles(runner, task, tiles, firstLine, lines, origin);
    }
    return;
  }
  // A scan keeps a state for each item of a tile; a reduce only one for each line.
  const roomForStates = capacity(task, limits, carryBytes(task.kernel));
  const items = task.kind === 'scan' || axis.inner > roomForStates ? roomForStates : capacity(task, limits);
  const carrier = yield* Carrier.create(runner, task, Math.min(axis.inner, items), items);
  for (const { firstLine, lines, tiles } of tileBlocks(axis, items))
    yield* carrier.run(tiles, firstLine, lines, origin);
}
