// Dispatches on plain words.
import { type AnyPlan, itemBytes } from '@upsweep/core/backend';
import { rangeOf } from '../codegen/bindings';
import type { Backing, Column, Planner } from './planner';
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
function copy(planner: Planner, words: Column): Column {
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

/** The same plan on copies of the inputs and tables that are `chosen`. */
export function onCopies(
  planner: Planner,
  plan: AnyPlan<Backing>,
  chosen: (column: Column) => boolean,
): AnyPlan<Backing> {
  const move = (input: Column): Column => {
    if (!chosen(input)) return input;
    const { start, end } = rangeOf(input, 8);
    const words = copy(planner, { buffer: input.buffer, storage: 'u32', offset: start / 4, length: (end - start) / 4 });
    return {
      ...input,
      buffer: words.buffer,
      offset: input.offset + (4 * words.offset - start) / itemBytes(input.storage),
    };
  };
  return { ...plan, inputs: plan.inputs.map(move), tables: plan.tables?.map(move) };
}
