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
import { Totals } from './totals';

/** A contiguous stretch of items that holds the next `rows` items of each of its lines. */
export interface Tile {
  readonly start: number;
  readonly rows: number;
  readonly geometry: Geometry<unknown>;
  /** The index of its first item. */
  readonly index: number;
}

/** The scratch bytes for each item of a piece. Doubled for several fields, to leave room for their alignment. */
export function carryBytes({ operator }: FoldKernel): number {
  return operator.state.reduce((sum, type) => sum + itemBytes(type), 0) * Math.min(operator.state.length, 2);
}

export class Carrier {
  private constructor(
    private readonly runner: Runner,
    private readonly task: ReducePlan<unknown> | ScanPlan<unknown>,
    private readonly totals: Totals,
    private readonly prefixes: readonly Column[],
  ) {}

  /** For tiles of up to `lines` lines and `items` items. */
  static *create(runner: Runner, task: Carrier['task'], lines: number, items: number): Work<Carrier> {
    const totals = yield* Totals.create(runner, task.kernel, lines);
    const prefixes = task.kind === 'scan' ? yield* runner.scratch(task.kernel.operator.state, items) : [];
    return new Carrier(runner, task, totals, prefixes);
  }

  /** Works through the tiles of `lines` neighbouring lines, the first of which is number `firstLine`. */
  *run(tiles: readonly Tile[], firstLine: number, lines: number, origin: Origin): Work {
    const { runner, task, totals } = this;
    const kernel = toStates(task.kernel);
    yield* totals.clear(lines, origin);
    const reverse = task.kind === 'scan' && task.reverse;
    for (const tile of reverse ? [...tiles].reverse() : tiles) {
      const at = shifted(origin, { index: tile.index });
      const inputs = sliceAll(task.inputs, tile.start, tile.rows * lines);
      yield* task.kind === 'reduce'
        ? runPiece(runner, { kind: 'reduce', kernel, inputs, outputs: totals.next, geometry: tile.geometry }, at)
        : runner.scoped(() => this.#scanTile(task, tile, inputs, at));
      yield* totals.add(origin);
      yield* runner.checkpoint(reverse ? task.inputs[0]!.length - tile.start : tile.start + tile.rows * lines);
    }
    if (task.kind === 'scan') return;
    const outputs = sliceAll(task.outputs, firstLine, lines);
    yield* runPiece(runner, mapTask(finishStates(task.kernel, 2), totals.soFar, outputs), origin);
  }

  *#scanTile(task: ScanPlan<unknown>, tile: Tile, columns: Column[], origin: Origin): Work {
    const { runner } = this;
    const inputs = yield* runner.resident(columns);
    const { next: total, soFar: carried } = this.totals;
    const [lines, items] = [total[0]!.length, inputs[0]!.length];
    const kernel = toStates(task.kernel);
    const prefixes = sliceAll(this.prefixes, 0, items);
    const scan = { ...task, kernel, inputs, outputs: prefixes, geometry: tile.geometry };

    // The tile's total is its last inclusive prefix. A reduce would not do: it cannot combine in reverse.
    yield* runPiece(runner, { ...scan, exclusive: false }, origin);
    const last = sliceAll(prefixes, task.reverse ? 0 : items - lines, lines);
    yield* runPiece(runner, mapTask(finishStates(kernel, 1), last, total), origin);
    if (task.exclusive) yield* runPiece(runner, scan, origin);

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
