// Holds a result against its reference: all of a small one, and runs of neighbours spread over a large one.
import { decode, type HostArray } from '../base/dtypes';
import { random } from './columns/series';
import type { Output, Work } from './task';

const RUNS = 48;
const MAX_ITEMS = 4096;
/** How many steps of the reference one check may take. */
const BUDGET = 2e6;

/** Where to look: both ends, random places, and across the large powers of two, where index arithmetic breaks. */
export function probes(length: number, cost: number): [start: number, count: number][] {
  const items = Math.max(8, Math.min(MAX_ITEMS, Math.floor(BUDGET / cost)));
  if (length <= items) return length > 0 ? [[0, length]] : [];
  const runs = Math.min(RUNS, items);
  const count = Math.floor(items / runs);
  const powers = [25, 28, 29, 30, 31].map((power) => 2 ** power - (count >> 1)).filter((at) => at + count <= length);
  const scattered = Array.from({ length: runs - 2 }, (_, run) =>
    Math.floor(((run + random(run, length)) / (runs - 2)) * (length - count)),
  );
  return [0, ...scattered, ...powers, length - count].map((start) => [start, count]);
}

/** Throws unless `actual` is right for item `index`. A peer may be given a wider `tolerance`. */
export function checkItem(output: Output, index: number, actual: number, tolerance = output.tolerance): void {
  let expected = output.expected(index);
  if (output.dtype === 'i32') expected |= 0;
  if (output.dtype === 'u32') expected >>>= 0;
  if (output.dtype === 'f32' && tolerance === 0) expected = Math.fround(expected);
  if (Number.isNaN(actual) && Number.isNaN(expected)) return;
  if (Math.abs(actual - expected) <= tolerance * (Math.abs(expected) + (output.floor ?? 0))) return;
  throw new Error(`Wrong result: ${output.name ?? 'item'} ${index} is ${actual}, and should be ${expected}.`);
}

/** Throws if a result is wrong, and else says what was checked. */
export async function check(
  work: Work,
  read: (column: number, start: number, end: number) => HostArray | Promise<HostArray>,
): Promise<string> {
  let [checked, total] = [0, 0];
  for (const [column, output] of work.outputs.entries()) {
    for (const [start, count] of probes(output.length, work.cost)) {
      const items = decode(await read(column, start, start + count), output.dtype);
      for (let k = 0; k < count; k++) checkItem(output, start + k, Number(items[k]));
      checked += count;
    }
    total += output.length;
  }
  return checked === total ? 'every result' : `${checked} sampled results`;
}

export function checkCount(work: Work, count: number): void {
  const { length } = work.outputs[0]!;
  if (count !== length) throw new Error(`Wrong result: ${count} items passed, and ${length} should have.`);
}
