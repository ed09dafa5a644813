// For the calls that move items: data whose every bit matters, and comparison by bits.
import type { Options } from './api';
import { randomColumn } from './data';
import {
  bitsOf,
  bytesOf,
  type Column,
  type DType,
  isFloat,
  type Items,
  makeColumn,
  newItems,
  rangeOf,
  type Value,
} from './dtypes';
import { exactly, expectItems, expectSame } from './expect';
import type { Random } from './random';
import type { Stage } from './stage';

/** Where the items lie: flat, along an axis of a shape, or in segments. */
export interface Arrangement {
  readonly shape?: readonly number[];
  readonly axis?: number;
  readonly offsets?: Uint32Array;
}

/** The positions of the items of each line or segment. */
export function linesOf(
  length: number,
  { shape = [length], axis = shape.length - 1, offsets }: Arrangement,
): number[][] {
  const line = (first: number, count: number, step: number): number[] =>
    Array.from({ length: count }, (_, k) => first + k * step);
  if (offsets) return Array.from(offsets.subarray(1), (end, at) => line(offsets[at]!, end - offsets[at]!, 1));
  const product = (sizes: readonly number[]): number => sizes.reduce((all, size) => all * size, 1);
  const [outer, count, inner] = [product(shape.slice(0, axis)), shape[axis]!, product(shape.slice(axis + 1))];
  return Array.from({ length: outer * inner }, (_, at) =>
    line(Math.floor(at / inner) * count * inner + (at % inner), count, inner),
  );
}

export async function arrangementOptions(stage: Stage, { shape, axis, offsets }: Arrangement): Promise<Options> {
  return { shape, axis, offsets: await stage.words(offsets) };
}

/** Half ordinary items, and half of a few awkward ones: both zeros, the ends of the range, NaNs of each sign and payload. */
export function awkwardColumn(random: Random, dtype: DType, length: number, nans = true): Column {
  const [lowest, highest] = rangeOf(dtype);
  const awkward = isFloat(dtype) ? [0, -0, lowest, highest, 1, -1, ...(nans ? [NaN] : [])] : [0, 1, lowest, highest];
  const column = randomColumn(random, dtype, length);
  const few = makeColumn(dtype, length, () => random.pick(awkward));
  const size = bitsOf(dtype) / 8;
  const [bytes, fewBytes] = [bytesOf(column.items), bytesOf(few.items)];
  const values = exactly(few).values;
  for (let i = 0; i < length; i++) {
    if (random.chance(0.5)) continue;
    bytes.set(fewBytes.subarray(i * size, (i + 1) * size), i * size);
    if (!Number.isNaN(values[i])) continue;
    bytes[i * size]! |= random.below(64);
    bytes[(i + 1) * size - 1]! ^= random.pick([0, 0x80]);
  }
  return column;
}

/** The items at `places`, bit for bit, and `fill` where a place is missing. */
export function take({ dtype, items }: Column, places: ArrayLike<number | undefined>, fill: Value = 0): Column {
  const size = bitsOf(dtype) / 8;
  const taken = newItems(dtype, places.length);
  const [from, to, filler] = [bytesOf(items), bytesOf(taken), bytesOf(makeColumn(dtype, 1, () => fill).items)];
  for (let i = 0; i < places.length; i++) {
    const place = places[i];
    for (let byte = 0; byte < size; byte++)
      to[i * size + byte] = place === undefined ? filler[byte]! : from[place * size + byte]!;
  }
  return { dtype, items: taken };
}

export async function expectBits(stage: Stage, result: unknown, wanted: Column, what = 'the result'): Promise<void> {
  const got = await stage.fetch(result, wanted.dtype, what);
  expectItems(got, exactly(wanted), what);
  expectSame(bytesOf(got as Items), bytesOf(wanted.items), `the bytes of ${what}`);
}
