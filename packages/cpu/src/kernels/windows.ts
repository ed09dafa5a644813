// What the two kinds of pooling kernel share: the windows of one run, and loads that may fall in the padding.
import type { PoolPlan, Window } from '@upsweep/core/backend';
import { ADDRESS } from '../addresses';
import { gather } from '../simd/columns';
import { LANES, ramp, splat, vector } from '../simd/pack';
import { type Expr, local, type Operand } from '../wasm/code';
import { argument, type Stream } from './layout';
import { onlyWhere, type State } from './operator';
import type { Cursor, Walk } from './walk';

export const anchor = /* @__PURE__ */ argument('anchor', ADDRESS.anchor);

/** The plan's window, with steps that are never taken set to 1. */
export function windowOf({ window }: PoolPlan<unknown>): Window {
  const { size, results, stride, dilation, before, slack } = window;
  return { size, results, stride: results > 1 ? stride : 1, dilation: size > 1 ? dilation : 1, before, slack };
}

/** How many results there are when the line ends at `length`. */
export function countResults({ window, geometry }: PoolPlan<unknown>, length: number): number {
  if (length === geometry.length) return window.results;
  return Math.max(0, Math.min(window.results, Math.floor((length + window.slack) / window.stride) + 1));
}

/** For flat data whose tasks make `taskResults` results each, and read up to `overrun` items past their last window. */
export function windowStream(window: Window, length: number, taskResults: number, overrun: number): Stream {
  const { size, stride, dilation, before, results } = window;
  const maxItems = taskResults * stride + size * dilation + overrun;
  const inData = (index: number): number => Math.max(0, Math.min(length, index));
  return {
    maxItems,
    inputs(task) {
      const first = task * taskResults * stride - before;
      return [inData(first), inData(first + maxItems)];
    },
    outputs: (task) => [task * taskResults, Math.min(results, (task + 1) * taskResults)],
  };
}

/**
 * The states of four items that lie `step` apart in a line of `length` neighbours, with the identity for those outside
 * it. An index in the padding before the line has wrapped around, so it is not below the length either.
 */
export function liftApart({ operator, inputs }: Walk, cursor: Cursor, step: Operand, length?: Expr): State {
  const [position, index] = [local(cursor.position), local(cursor.index)];
  const positions = Array.from({ length: LANES }, (_, lane) => {
    const distance = typeof step === 'number' ? step * lane : step.mul(lane);
    return local(
      length ? index.add(distance).lt(length).select(position.add(distance), anchor) : position.add(distance),
    );
  });
  const values = inputs.map((column) => gather(column, positions));
  const pack = operator.lift(values, { index: ramp(index, step), position: ramp(position, step) });
  return length ? onlyWhere(operator, [vector('i32x4.lt_u', ramp(index, step), splat(length))], pack) : pack;
}
