// What the planners of windows share.
import { countWindows, type PoolPlan, spanOf, type Window } from '@upsweep/core/backend';
import type { Pieces } from './launch';

/** A window with the steps that are never taken set to 1. */
export function settled({ size, results, stride, dilation, before, slack }: Window): Window {
  return { size, results, stride: results > 1 ? stride : 1, dilation: size > 1 ? dilation : 1, before, slack };
}

/** How many results there are when the line ends at `length`. */
export function countResults({ window, geometry }: PoolPlan<unknown>, length: number): number {
  if (length === geometry.length) return window.results;
  return Math.min(window.results, countWindows(window, length));
}

/** So many windows in a row lie wholly in the line if the first one starts below the result. */
export function innerStartsOf(window: Window, length: number, windows: number): number {
  return Math.max(0, length - (windows - 1) * window.stride - (spanOf(window) - 1));
}

/** For flat data whose tasks make `taskResults` results each, and read up to `overrun` items past their last window. */
export function windowPieces(window: Window, length: number, taskResults: number, overrun: number): Pieces {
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
