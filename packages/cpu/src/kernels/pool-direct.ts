// Short windows over neighbours: four results in the lanes, and one combine for each item of the window.
import type { PoolPlan, Window } from '@upsweep/core/backend';
import { LANES, ramp } from '../simd/pack';
import { SHAPES } from '../tuning';
import { type Expr, forRange, type Func, local, when } from '../wasm/code';
import { columnsOf, digitsOf, type Layout, phase, readSizes } from './layout';
import { assign, copyOf, operatorOf, type State } from './operator';
import { type Cursor, Walk } from './walk';
import { countResults, liftApart, windowStream } from './windows';

type DirectSizes = Record<
  'length' | 'results' | 'size' | 'stride' | 'dilation' | 'before' | 'taskResults' | 'lineTasks' | 'innerStarts',
  number
>;

export function isDirect({ geometry }: PoolPlan<unknown>, { size, dilation }: Window): boolean {
  return geometry.inner === 1 && size <= (dilation > 1 ? SHAPES.directDilatedWindow : SHAPES.directWindow);
}

export function layOutDirect(plan: PoolPlan<unknown>, window: Window, length: number): Layout {
  const { size, stride, dilation, before } = window;
  const results = countResults(plan, length);
  const taskResults = LANES * Math.ceil(SHAPES.tileItems / LANES / stride);
  const lineTasks = Math.ceil(results / taskResults);
  // Four windows lie wholly in the line if the first one starts below this.
  const innerStarts = Math.max(0, length - (LANES - 1) * stride - (size - 1) * dilation);
  const sizes = { length, results, size, stride, dilation, before, taskResults, lineTasks, innerStarts };
  const { outer } = plan.geometry;
  return {
    variant: `pool direct ${stride === 1}`,
    write: () => [writeDirect(plan, sizes)],
    sizes,
    phases: [{ name: 'results', tasks: outer * lineTasks, taskItems: Math.min(results, taskResults) * size + 32 }],
    sharedBytes: 0,
    slotBytes: 0,
    threadBytes: 0,
    stream: outer === 1 ? windowStream(window, length, taskResults, 0) : undefined,
  };
}

function writeDirect({ kernel }: PoolPlan<unknown>, values: DirectSizes): Func {
  const { length, results, size, stride, dilation, before, taskResults, lineTasks, innerStarts } = readSizes(values);
  const { inputs, outputs } = columnsOf(kernel);
  const operator = operatorOf(kernel, outputs);
  const walk = new Walk(operator, inputs);

  return phase('results', (task) => {
    const [part, line] = digitsOf(task, lineTasks) as [Expr, Expr];
    const first = local(part.mul(taskResults));
    const count = local(results.sub(first).min(taskResults));
    const [inputStart, outputStart] = [local(line.mul(length)), local(line.mul(results))];
    forRange(0, count, LANES, (offset) => {
      const result = local(first.add(offset));
      const index = local(result.mul(stride).sub(before));
      const combineWindows = (lift: (cursor: Cursor) => State): void => {
        const cursor = { position: inputStart.add(index), index };
        const total = copyOf(lift(cursor));
        forRange(1, size, 1, () => {
          index.advance(dilation);
          assign(total, operator.combine(total, lift(cursor)));
        });
        operator.output(outputStart.add(result), total, count.sub(offset), ramp(result));
      };
      when(
        index.lt(innerStarts),
        () => combineWindows((cursor) => (values.stride === 1 ? walk.lift(cursor) : liftApart(walk, cursor, stride))),
        () => combineWindows((cursor) => liftApart(walk, cursor, stride, length)),
      );
    });
  });
}
