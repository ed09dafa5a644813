// Short windows over neighbours: four results in the lanes, and one combine for each item of the window.
import type { PoolPlan } from '@upsweep/core/backend';
import { assign, copyOf, type Operator, operatorOf, type State } from '../codegen/operator';
import { loadPack, storePacks } from '../codegen/simd/columns';
import { EVENS, LANES, ramp, shuffle } from '../codegen/simd/pack';
import { columnsOf, digitsOf, phase, readSizes, type Sizes } from '../codegen/tasks';
import { type Expr, forRange, type Func, local, loopWhile, type Operand, toExpr, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { type Cursor, Walk } from './parts/walk';
import { liftApart } from './parts/windows';

export type RowSizes = Record<'length' | 'results' | 'size' | 'stride' | 'dilation' | 'before' | 'innerStarts', number>;

/** Takes the totals of the windows from number `result` on, of which `count` or at most four are wanted. */
export type Emit = (result: Expr, totals: State, count: Expr | typeof LANES) => void;

/** The size of a window whose loop is written out, and 0 for any other. */
export function unrolledSize({ size, dilation }: Pick<RowSizes, 'size' | 'dilation'>): number {
  return dilation === 1 && size <= SHAPES.unrolledWindow ? size : 0;
}

/** What the code of a row depends on. */
export function rowVariant(values: RowSizes): string {
  return `${Math.min(values.stride, 3)} ${values.dilation > 1} ${unrolledSize(values)}`;
}

/** Totals four runs of `size` neighbours that start `distance` apart, by whole vectors. */
function totalOfRuns(walk: Walk, start: Cursor, distance: Expr, size: Expr): State {
  const { operator } = walk;
  const [total, whole] = [copyOf(operator.identity), local(size.and(-LANES))];
  const add = (state: State): void => assign(total, operator.combine(total, state));
  const liftFrom = (item: Expr): State[] => walk.liftRuns(walk.advance(start, item), distance);
  forRange(0, whole, LANES, (item) => liftFrom(item).forEach(add));
  when(size.gt(whole), () =>
    liftFrom(whole)
      .slice(0, -1)
      .forEach((state, step) => when(size.gt(whole.add(step)), () => add(state))),
  );
  return total;
}

/** Combines `size` states in order. If that is a number, so is each `item`. */
export function totalOf({ combine }: Operator, size: Operand, stateOf: (item: Operand) => State): State {
  const total = copyOf(stateOf(0));
  const add = (item: Operand): void => assign(total, combine(total, stateOf(item)));
  if (typeof size !== 'number') forRange(1, size, 1, add);
  else for (let item = 1; item < size; item++) add(item);
  return total;
}

/** Totals `count` windows from number `first` on, in the row whose items start at `rowStart`. */
export function poolRow(
  walk: Walk,
  values: RowSizes,
  { length, size, stride, dilation, before, innerStarts }: Sizes<RowSizes>,
  [rowStart, first, count]: [Expr, Expr, Expr],
  emit: Emit,
): void {
  const { operator, inputs } = walk;
  const [result, left] = [local(first), local(count)];
  const index = local(result.mul(stride).sub(before));
  const start = { position: local(rowStart).add(index), index };
  const cursorOf = (item: Operand): Cursor =>
    walk.advance(start, typeof item === 'number' ? toExpr(item) : item.mul(dilation));

  const liftInside = (item: Operand): State => {
    if (values.stride > 2) return liftApart(walk, cursorOf(item), stride);
    const [cursor, ahead] = typeof item === 'number' ? [start, item] : [cursorOf(item), 0];
    const packs = inputs.map((column) => {
      const pack = loadPack(column, cursor.position, ahead);
      return values.stride === 1 ? pack : shuffle(pack, loadPack(column, cursor.position, ahead + LANES), EVENS);
    });
    const rampFrom = (from: Expr): Expr => ramp(from.add(ahead), values.stride);
    return operator.lift(packs, { index: rampFrom(cursor.index), position: rampFrom(cursor.position) });
  };
  const totalInside = (): State =>
    values.stride > 2 && values.dilation === 1 && !unrolledSize(values)
      ? totalOfRuns(walk, start, stride, size)
      : totalOf(operator, unrolledSize(values) || size, liftInside);
  const writePack = (totals: State, lanes: Expr | typeof LANES): void => {
    emit(result, totals, lanes);
    result.advance(LANES);
    index.advance(stride.mul(LANES));
  };
  loopWhile(left, () => {
    const insidePacks = local(local(innerStarts.excessOver(index).ceilDiv(stride)).ceilDiv(LANES).min(left.div(LANES)));
    forRange(0, insidePacks, 1, () => writePack(totalInside(), LANES));
    left.set(left.sub(insidePacks.mul(LANES)));
    when(left, () => {
      const totals = totalOf(operator, size, (item) => liftApart(walk, cursorOf(item), stride, length));
      writePack(totals, left);
      left.set(left.excessOver(LANES));
    });
  });
}

export function writeDirect(
  plan: PoolPlan<unknown>,
  values: RowSizes & Record<'taskResults' | 'lineTasks', number>,
): Func {
  const sizes = readSizes(values);
  const { length, results, taskResults, lineTasks } = sizes;
  const { inputs, outputs } = columnsOf(plan);
  const operator = operatorOf(plan.kernel, outputs);

  return phase('results', (task) => {
    const [part, line] = digitsOf(task, lineTasks) as [Expr, Expr];
    const first = local(part.mul(taskResults));
    const outputStart = local(line.mul(results));
    const count = results.sub(first).min(taskResults);
    poolRow(new Walk(operator, inputs), values, sizes, [line.mul(length), first, count], (result, totals, lanes) =>
      storePacks(outputs, outputStart.add(result), operator.finish(totals, ramp(result)), lanes),
    );
  });
}
