// The forms other than a typed array in which data reaches a host call.
import { fromArrow } from '@upsweep/core';
import type { Task } from './task';

/** As DuckDB cuts its results. */
const ARROW_ROWS = 2048;
const ARROW_FLOAT = 3;

/** A vector of floats in the shape that apache-arrow gives, each chunk with a buffer of its own. */
function inArrowChunks(items: Float32Array | Float64Array): () => unknown {
  const data = Array.from({ length: Math.ceil(items.length / ARROW_ROWS) }, (_, chunk) => {
    const values = items.slice(chunk * ARROW_ROWS, (chunk + 1) * ARROW_ROWS);
    return { values, length: values.length, nullCount: 0 };
  });
  const vector = { type: { typeId: ARROW_FLOAT, precision: items.BYTES_PER_ELEMENT / 4 }, length: items.length, data };
  return () => fromArrow(vector);
}

/** Gives what makes the input of each call. Its time counts as the call's. */
export function inHostForm(items: Float64Array, form: NonNullable<Task['hostForm']>): () => unknown {
  if (form === 'arrow') return inArrowChunks(items);
  const numbers = Array.from(items);
  if (form === 'plain') return () => numbers;
  return () => {
    const copy = new Float64Array(numbers.length);
    for (let i = 0; i < numbers.length; i++) copy[i] = numbers[i]!;
    return copy;
  };
}
