// Reduce and scan of rows that are too short to fill vectors one at a time. Each lane takes a row.
import { assign, totalOfItems, copyOf, type FoldPlan, onlyWhere, operatorOf, type State } from '../codegen/operator';
import { storePacks } from '../codegen/simd/columns';
import { LANES, splat, vector } from '../codegen/simd/pack';
import { columnsOf, phase, type Sizes } from '../codegen/tasks';
import { type Expr, forRange, type Func, local, toExpr, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { scanEachLane } from './parts/scans';
import { Walk } from './parts/walk';

export function writeShortRows(plan: FoldPlan, { outer, length }: Sizes<{ outer: 0; length: 0 }>): Func {
  const { inputs, outputs } = columnsOf(plan);
  const operator = operatorOf(plan.kernel, outputs);
  const walk = new Walk(operator, inputs);

  return phase('results', (task) => {
    const first = local(task.mul(SHAPES.shortRowTask));
    const count = local(outer.sub(first).min(SHAPES.shortRowTask));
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
          assign(total, operator.combine(total, totalOfItems(operator, load(index)))),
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
      scanEachLane(operator, { count: length, carry, step: LANES, backward, exclusive, load, store });
    });
  });
}
