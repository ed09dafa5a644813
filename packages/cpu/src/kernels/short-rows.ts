// Reduce and scan of rows that are too short to fill vectors one at a time. Each lane takes a row.
import type { Axis, ReducePlan, ScanPlan } from '@upsweep/core/backend';
import { storePacks } from '../simd/columns';
import { LANES, splat, vector } from '../simd/pack';
import { SHAPES } from '../tuning';
import { type Expr, forRange, type Func, local, toExpr, when } from '../wasm/code';
import { columnsOf, type Layout, phase, type Range, readSizes, type Sizes } from './layout';
import { assign, combineTree, copyOf, onlyWhere, operatorOf, type State } from './operator';
import { scanEachLane } from './scans';
import { Walk } from './walk';

type RowPlan = ReducePlan<unknown> | ScanPlan<unknown>;

const TASK_ROWS = 2048;

export function hasShortRows({ outer, length }: Axis): boolean {
  return outer >= LANES && length <= SHAPES.shortRowItems;
}

export function layOutShortRows(plan: RowPlan, { outer, length }: Axis): Layout {
  const sizes = { outer, length };
  const rangeOf =
    (rowItems: number) =>
    (task: number): Range => [task * TASK_ROWS * rowItems, Math.min(outer, (task + 1) * TASK_ROWS) * rowItems];
  return {
    variant: plan.kind === 'scan' ? `scan short ${plan.exclusive} ${plan.reverse}` : 'reduce short',
    write: () => [writeShortRows(plan, readSizes(sizes))],
    sizes,
    phases: [
      { name: 'results', tasks: Math.ceil(outer / TASK_ROWS), taskItems: Math.min(outer, TASK_ROWS) * (length + 8) },
    ],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: 0,
    stream: {
      maxItems: TASK_ROWS * length,
      inputs: rangeOf(length),
      outputs: rangeOf(plan.kind === 'scan' ? length : 1),
    },
  };
}

function writeShortRows(plan: RowPlan, { outer, length }: Sizes<{ outer: 0; length: 0 }>): Func {
  const { inputs, outputs } = columnsOf(plan.kernel);
  const operator = operatorOf(plan.kernel, outputs);
  const walk = new Walk(operator, inputs);

  return phase('results', (task) => {
    const first = local(task.mul(TASK_ROWS));
    const count = local(outer.sub(first).min(TASK_ROWS));
    forRange(0, count, LANES, (done) => {
      const [row, rows] = [local(first.add(done)), local(count.sub(done))];
      const start = local(row.mul(length));
      const load = (index: Expr): State[] =>
        walk
          .liftRuns({ position: start.add(index), index }, length, toExpr(0))
          .map((state, k) =>
            k ? onlyWhere(operator, [vector('i32x4.gt_s', splat(length.sub(index)), splat(k))], state) : state,
          );

      if (plan.kind === 'reduce') {
        const total = copyOf(operator.identity);
        forRange(0, length, LANES, (index) =>
          assign(total, operator.combine(total, combineTree(operator, load(index)))),
        );
        return operator.output(row, total, rows);
      }
      const store = (index: Expr, results: State[]): void =>
        operator.finishRuns(results).forEach((packs, lane) => {
          const position = start.add(length.mul(lane)).add(index);
          when(rows.gt(lane), () => storePacks(outputs, position, packs, length.sub(index)));
        });
      const { reverse: backward, exclusive } = plan;
      const carry = operator.identity;
      scanEachLane(operator, { count: length, carry, step: LANES, isLong: false, backward, exclusive, load, store });
    });
  });
}
