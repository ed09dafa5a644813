// Reduce and scan where a line's items are neighbours: flat data, rows and ragged segments.
// The items are cut into equal tiles wherever the lines end. At most one line crosses each cut, so:
//   totals:  each tile totals its part of the line that goes on into the next tile;
//   carry:   one thread adds those up for each line, which gives what crosses each cut;
//   results: each tile works through its lines, the first with what crossed.
import type { FoldKernel, KernelOperator } from '@upsweep/core/backend';
import {
  flipped,
  type FoldPlan,
  type Operator,
  operatorOf,
  packBytes,
  stackBytes,
  type State,
} from '../codegen/operator';
import { seldom } from '../codegen/simd/functions';
import { columnsOf, phase, readSizes, slotOf, type Tile, tileOf } from '../codegen/tasks';
import { type Expr, type Func, load, local, store, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { type Part, Segments, type SegmentSizes } from './parts/segments';
import { type Cursor, Walk } from './parts/walk';

/**
 * A slot holds the line that crosses a cut, how many cuts that line has crossed so far, and its total or its carry. In
 * a scan it also says whether the line fills the tile before the cut, and then ends in a pair for the quarters: first
 * their totals, and later their carries.
 */
export const SLOT = { line: 0, crossings: 4, isFilled: 8, state: 16 };

export interface LineForm {
  readonly checksWraps: boolean;
  readonly isLong: boolean;
}

/** What the planner needs of a reduce or a scan. */
export interface LineKernel<Plan extends FoldPlan> {
  /** A line of at least this many items `isLong`. */
  readonly longLine: number;
  kernelFor(plan: Plan, form: LineForm): FoldKernel;
  write(plan: Plan, sizes: SegmentSizes, form: LineForm): Func[];
}

/** Gives a kernel another operator, once. */
export function derived(derive: (operator: KernelOperator) => KernelOperator | undefined) {
  const known = new WeakMap<FoldKernel, FoldKernel>();
  return (kernel: FoldKernel): FoldKernel => {
    if (!known.has(kernel)) known.set(kernel, { ...kernel, operator: derive(kernel.operator) ?? kernel.operator });
    return known.get(kernel)!;
  };
}

export const slotBytesOf = ({ kind, kernel }: FoldPlan): number =>
  SLOT.state + packBytes(kernel) * (kind === 'scan' ? 4 : 1);
export const carryStackBytes = (bytes: number): number => stackBytes(bytes, 2 ** 32 / SHAPES.tileItems);

export const cursorOf = ({ origin, begin }: Part): Cursor => ({ position: begin, index: begin.sub(origin) });

/** What both folds do at the cuts. Tasks count the tiles from the end if `reverse`. */
export class Cuts {
  readonly operator: Operator;
  readonly segments: Segments;
  readonly walk: Walk;
  readonly #totalWalk: Walk;
  readonly #lastTask: Expr;

  constructor(
    private readonly plan: FoldPlan,
    values: SegmentSizes,
    private readonly reverse: boolean,
  ) {
    const { inputs, outputs, extra } = columnsOf(plan);
    this.operator = operatorOf(plan.kernel, outputs);
    this.segments = new Segments(readSizes(values), plan.geometry.kind === 'segments' ? extra : undefined);
    this.walk = new Walk(this.operator, inputs, undefined, plan.kind === 'reduce' && plan.geometry.kind === 'axis');
    this.#totalWalk = reverse ? new Walk(flipped(this.operator), inputs) : this.walk;
    this.#lastTask = this.segments.sizes.length.excessOver(1).div(SHAPES.tileItems);
  }

  tile(task: Expr): Tile {
    return tileOf(this.reverse ? this.#lastTask.sub(task) : task, this.segments.sizes.length);
  }

  slot(task: Expr): Expr {
    return local(slotOf(task, slotBytesOf(this.plan), carryStackBytes(this.operator.bytes)));
  }

  hasNext(task: Expr): Expr {
    return task.lt(this.#lastTask);
  }

  totalOf(part: Part): State {
    return this.#totalWalk.total(cursorOf(part), local(part.end.sub(part.begin)));
  }

  totalsPhase(write: (part: Part, outgoing: Expr) => void): Func {
    return phase('totals', (task) =>
      when(this.hasNext(task), () => {
        const tile = this.tile(task);
        const line = this.segments.at(this.reverse ? tile.begin : tile.end);
        const outgoing = this.slot(task.add(1));
        store('i32.store', outgoing, line, SLOT.line);
        write(this.segments.partOf(line, tile), outgoing);
      }),
    );
  }

  carryPhase(write: (crossings: Expr, incoming: Expr, outgoing: Expr) => void): Func {
    return phase('carry', (task) =>
      when(this.hasNext(task), () => {
        const [incoming, outgoing] = [this.slot(task), this.slot(task.add(1))];
        let goesOn = task.gt(0).and(load('i32.load', incoming, SLOT.line).eq(load('i32.load', outgoing, SLOT.line)));
        if (this.plan.kind === 'scan') goesOn = goesOn.and(load('i32.load', outgoing, SLOT.isFilled));
        const crossings = local(goesOn.select(load('i32.load', incoming, SLOT.crossings), 0));
        store('i32.store', outgoing, crossings.add(1), SLOT.crossings);
        seldom(() => write(crossings, incoming, outgoing));
      }),
    );
  }
}
