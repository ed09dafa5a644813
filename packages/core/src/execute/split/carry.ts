// Reduces or scans lines that are longer than a piece, carrying their states from tile to tile on the device.
import type { Work } from '../../base/work';
import { type Column, sliceAll } from '../column';
import type { FoldKernel, Geometry, ReducePlan, ScanPlan } from '../../contract/plan';
import { itemBytes } from '../../base/dtypes';
import { finishStates, toStates } from '../../fusion/states';
import { type Origin, shifted } from '../origin';
import { runPiece } from '../launch';
import { mapTask } from '../piece';
import type { Runner } from '../runner';

/** A contiguous stretch of items that holds the next `rows` items of each of its lines. */
export interface Tile {
  readonly start: number;
  readonly rows: number;
  readonly geometry: Geometry<unknown>;
  /** The index of its first item. */
  readonly index: number;
}

/** Totals gather in two levels, so that no chain of float combines grows with the number of tiles. */
const TILES_A_GROUP = 32;

/** The scratch bytes for each item of a piece. Doubled for several fields, to leave room for their alignment. */
export function carryBytes({ operator }: FoldKernel): number {
  return operator.state.reduce((sum, type) => sum + itemBytes(type), 0) * Math.min(operator.state.length, 2);
}

export class Carrier {
  private constructor(
    private readonly runner: Runner,
    private readonly task: ReducePlan<unknown> | ScanPlan<unknown>,
    private readonly scratch: Readonly<Record<'older' | 'recent' | 'total' | 'prefixes', Column[]>>,
  ) {}

  /** For tiles of up to `lines` lines and `items` items. */
  static *create(runner: Runner, task: Carrier['task'], lines: number, items: number): Work<Carrier> {
    const states = (length: number): Work<Column[]> => runner.scratch(task.kernel.operator.state, length);
    const [older, recent, total] = [yield* states(lines), yield* states(lines), yield* states(lines)];
    return new Carrier(runner, task, {
      older,
      recent,
      total,
      prefixes: task.kind === 'scan' ? yield* states(items) : [],
    });
  }

  /** Works through the tiles of `lines` neighbouring lines, the first of which is number `firstLine`. */
  *run(tiles: readonly Tile[], firstLine: number, lines: number, origin: Origin): Work {
    const { runner, task, scratch } = this;
    const [older, recent, total] = [scratch.older, scratch.recent, scratch.total].map((state) =>
      sliceAll(state, 0, lines),
    ) as [Column[], Column[], Column[]];
    const kernel = toStates(task.kernel);
    const clear = (state: Column[]): Work => runPiece(runner, mapTask(finishStates(kernel, 0), [], state), origin);
    const append = (state: Column[], next: Column[]): Work =>
      runPiece(runner, mapTask(finishStates(kernel, 2), [...state, ...next], state), origin);

    yield* clear(older);
    yield* clear(recent);
    const reverse = task.kind === 'scan' && task.reverse;
    for (const [done, tile] of (reverse ? [...tiles].reverse() : tiles).entries()) {
      const at = shifted(origin, { index: tile.index });
      const inputs = sliceAll(task.inputs, tile.start, tile.rows * lines);
      yield* task.kind === 'reduce'
        ? runPiece(runner, { kind: 'reduce', kernel, inputs, outputs: total, geometry: tile.geometry }, at)
        : runner.scoped(() => this.#scanTile(task, tile, inputs, [older, recent, total], at));
      yield* append(recent, total);
      if ((done + 1) % TILES_A_GROUP === 0) {
        yield* append(older, recent);
        yield* clear(recent);
      }
      yield* runner.checkpoint(reverse ? task.inputs[0]!.length - tile.start : tile.start + tile.rows * lines);
    }
    if (task.kind === 'scan') return;
    const outputs = sliceAll(task.outputs, firstLine, lines);
    yield* runPiece(runner, mapTask(finishStates(task.kernel, 2), [...older, ...recent], outputs), origin);
  }

  *#scanTile(task: ScanPlan<unknown>, tile: Tile, columns: Column[], states: Column[][], origin: Origin): Work {
    const { runner } = this;
    const inputs = yield* runner.resident(columns);
    const [older, recent, total] = states as [Column[], Column[], Column[]];
    const [lines, items] = [total[0]!.length, inputs[0]!.length];
    const kernel = toStates(task.kernel);
    const prefixes = sliceAll(this.scratch.prefixes, 0, items);
    const scan = { ...task, kernel, inputs, outputs: prefixes, geometry: tile.geometry };

    // The tile's total is its last inclusive prefix. A reduce would not do: it cannot combine in reverse.
    yield* runPiece(runner, { ...scan, exclusive: false }, origin);
    const last = sliceAll(prefixes, task.reverse ? 0 : items - lines, lines);
    yield* runPiece(runner, mapTask(finishStates(kernel, 1), last, total), origin);
    if (task.exclusive) yield* runPiece(runner, scan, origin);

    const carried = [...older, ...recent];
    yield* runPiece(
      runner,
      {
        kind: 'map',
        kernel: finishStates(task.kernel, 3),
        inputs: [...carried, ...prefixes],
        outputs: sliceAll(task.outputs, tile.start, items),
        geometry: { kind: 'axis', outer: 1, length: tile.rows, inner: lines },
        broadcast: [...carried.map(() => true), ...prefixes.map(() => false)],
      },
      origin,
    );
  }
}
