// Dispatches on plain words.
import type { Column, Planner } from './planner';
import copyShader from '../kernels/copy.wgsl?raw';
import fillShader from '../kernels/fill.wgsl?raw';

/** Sets each `u32` of a column to `value`, apart from the bits in `keep`. */
export function fill(planner: Planner, words: Column, value: number, keep = 0): void {
  const threads = planner.threads(planner.target.tuning.map.threads);
  planner.launch({
    shaders: [fillShader],
    threads,
    groups: Math.ceil(words.length / threads),
    args: { length: words.length, value, keep },
    writes: { words },
  });
}

/** A copy of a column of `u32`, in scratch memory. */
export function copy(planner: Planner, words: Column): Column {
  const threads = planner.threads(planner.target.tuning.map.threads);
  const result = planner.scratch(words.length);
  planner.launch({
    shaders: [copyShader],
    threads,
    groups: Math.ceil(words.length / threads),
    args: { length: words.length },
    reads: { words },
    writes: { copy: result },
  });
  return result;
}
