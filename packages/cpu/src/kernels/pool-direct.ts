// Short windows over neighbours: four results in the lanes, and one combine for each item of the window.
import type { PoolPlan } from '@upsweep/core/backend';
import { assign, copyOf, operatorOf, type State } from '../codegen/operator';
import { loadPack, storePacks } from '../codegen/simd/columns';
import { EVENS, LANES, ramp, shuffle } from '../codegen/simd/pack';
import { columnsOf, digitsOf, phase, readSizes } from '../codegen/tasks';
import { type Expr, forRange, type Func, local, loopWhile, toExpr, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { type Cursor, Walk } from './parts/walk';
import { liftApart } from './parts/windows';

type DirectSizes = Record<
  'length' | 'results' | 'size' | 'stride' | 'dilation' | 'before' | 'taskResults' | 'lineTasks' | 'innerStarts',
  number
>;

/** The size of a window whose loop is written out, and 0 for any other. */
export function unrolledSize({ size, dilation }: DirectSizes): number {
  return dilation === 1 && size <= SHAPES.directWindow.dense ? size : 0;
}

export function writeDirect(plan: PoolPlan<unknown>, values: DirectSizes): Func {
  const { length, results, size, stride, dilation, before, taskResults, lineTasks, innerStarts } = readSizes(values);
  const { inputs, outputs } = columnsOf(plan);
  const operator = operatorOf(plan.kernel, outputs);
  const walk = new Walk(operator, inputs);

  const unrolled = unrolledSize(values);

  /** The states of four items that are `stride` apart, from `ahead` items after the cursor on. */
  const liftInside = (cursor: Cursor, ahead: number): State => {
    if (values.stride > 2) return liftApart(walk, walk.advance(cursor, toExpr(ahead)), stride);
    const { position, index } = cursor;
    const packs = inputs.map((column) => {
      const pack = loadPack(column, position, ahead);
      return values.stride === 1 ? pack : shuffle(pack, loadPack(column, position, ahead + LANES), EVENS);
    });
    const rampFrom = (first: Expr): Expr => ramp(first.add(ahead), values.stride);
    return operator.lift(packs, { index: rampFrom(index), position: rampFrom(position) });
  };
  const liftPadded = (cursor: Cursor, ahead: number): State =>
    liftApart(walk, walk.advance(cursor, toExpr(ahead)), stride, length);

  const totalOf = (first: Cursor, lift: typeof liftInside): State => {
    const total = copyOf(lift(first, 0));
    const add = (state: State): void => assign(total, operator.combine(total, state));
    if (unrolled) for (let item = 1; item < unrolled; item++) add(lift(first, item));
    else forRange(1, size, 1, (item) => add(lift(walk.advance(first, item.mul(dilation)), 0)));
    return total;
  };

  return phase('results', (task) => {
    const [part, line] = digitsOf(task, lineTasks) as [Expr, Expr];
    const result = local(part.mul(taskResults));
    const left = local(results.sub(result).min(taskResults));
    const index = local(result.mul(stride).sub(before));
    const cursor = { position: local(line.mul(length)).add(index), index };
    const outputStart = local(line.mul(results));
    const writePack = (lift: typeof liftInside, count: Expr | typeof LANES): void => {
      storePacks(outputs, outputStart.add(result), operator.finish(totalOf(cursor, lift), ramp(result)), count);
      result.advance(LANES);
      index.advance(stride.mul(LANES));
    };
    loopWhile(left, () => {
      const insidePacks = local(
        local(innerStarts.excessOver(index).ceilDiv(stride)).ceilDiv(LANES).min(left.div(LANES)),
      );
      forRange(0, insidePacks, 1, () => writePack(liftInside, LANES));
      left.set(left.sub(insidePacks.mul(LANES)));
      when(left, () => {
        writePack(liftPadded, left);
        left.set(left.excessOver(LANES));
      });
    });
  });
}
