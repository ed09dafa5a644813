// The forms other than a typed array in which data reaches a host call.
import type { Task } from './task';

/** Gives what makes the input of each call. Its time counts as the call's. */
export function inHostForm(items: Float64Array, form: NonNullable<Task['hostForm']>): () => unknown {
  const numbers = Array.from(items);
  if (form === 'plain') return () => numbers;
  return () => {
    const copy = new Float64Array(numbers.length);
    for (let i = 0; i < numbers.length; i++) copy[i] = numbers[i]!;
    return copy;
  };
}
