// Dispatches on plain words.
import type { Column, Program } from '../program';
import copyShader from '../shaders/copy.wgsl?raw';
import fillShader from '../shaders/fill.wgsl?raw';

/** Sets each `u32` of a column to `value`, apart from the bits in `keep`. */
export function fill(program: Program, words: Column, value: number, keep = 0): void {
  const threads = program.threads(program.target.tuning.map.threads);
  program.launch({
    shaders: [fillShader],
    threads,
    groups: Math.ceil(words.length / threads),
    args: { length: words.length, value, keep },
    writes: { words },
  });
}

/** A copy of a column of `u32`, in scratch memory. */
export function copy(program: Program, words: Column): Column {
  const threads = program.threads(program.target.tuning.map.threads);
  const result = program.scratch(words.length);
  program.launch({
    shaders: [copyShader],
    threads,
    groups: Math.ceil(words.length / threads),
    args: { length: words.length },
    reads: { words },
    writes: { copy: result },
  });
  return result;
}
