// The calls of the first run, on any data: each with a plain loop or the built-in sort to race, and a check of its whole result.
import { type Expr, ops } from '@upsweep/core';
import * as loops from '../../peers/loops';
import { decode, type DType, type HostArray, hostArray, totalDType, valueDType } from '../../base/dtypes';
import type { Task } from '../../work/task';
import { checkPrefixSums } from './sums';

const WINDOW = 64;

export interface Example {
  readonly name: string;
  readonly primitive: Task['primitive'];
  /** What goes between the data and the options. */
  readonly arguments: readonly unknown[];
  readonly options?: object;
  readonly output: { readonly dtype: DType; readonly length: number };
  loop(): void;
  /** Throws if the result is wrong, and else says what it is. */
  check(result: HostArray): string;
}

function checkEqual(actual: HostArray, expected: HostArray): void {
  if (actual.length !== expected.length) {
    throw new Error(`Wrong result: it has ${actual.length} items, and a plain loop gives ${expected.length}.`);
  }
  for (let i = 0; i < actual.length; i++) {
    if (actual[i] === expected[i] || Object.is(actual[i], expected[i])) continue;
    throw new Error(`Wrong result: item ${i} is ${actual[i]}, and a plain loop gives ${expected[i]}.`);
  }
}

/** A value that about half of the items exceed. */
function middleOf(values: HostArray): number {
  const stride = Math.ceil(values.length / 1000);
  const sample = Array.from({ length: Math.ceil(values.length / stride) || 0 }, (_, k) => Number(values[k * stride]));
  const finite = sample.filter(Number.isFinite).sort((a, b) => a - b);
  return Number((finite[finite.length >> 1] ?? 0).toPrecision(4));
}

function magnitudeOf(values: HostArray): number {
  let total = 0;
  for (const value of values) total += Math.abs(Number(value));
  return total;
}

const show = (value: number | bigint | undefined): string =>
  typeof value === 'number' && !Number.isInteger(value)
    ? String(Number(value.toPrecision(8)))
    : String(value ?? 'none');

export function examplesFor(data: HostArray, dtype: DType): Example[] {
  const { length } = data;
  const values = decode(data, dtype);
  const x = values as loops.Items;
  const threshold = middleOf(values);
  const test = (value: Expr<'f32'>): unknown => value.gt(threshold);
  const [sums, items] = [hostArray(totalDType(dtype), length), hostArray(valueDType(dtype), length)];
  // No dtype is wider than 64-bit integers, so their sums wrap if they have to.
  const wrap = typeof values[0] === 'bigint' && magnitudeOf(values) >= 2 ** 62;
  const sum = ops.sum(wrap ? { wrap } : {});
  const showSum = (value: number | bigint | undefined): string => `${show(value)}${wrap ? ', modulo 2^64' : ''}`;
  // Loops store what they find, so that the compiler cannot drop them.
  const answer: number[] = [];
  return [
    {
      name: 'reduce-sum',
      primitive: 'reduce',
      arguments: [sum],
      output: { dtype: totalDType(dtype), length: 1 },
      loop: () => void (answer[0] = loops.sum(x)),
      check(result) {
        checkPrefixSums(values, totalDType(dtype), result, length - 1);
        return `total ${showSum(result[0])}`;
      },
    },
    {
      name: 'scan-sum',
      primitive: 'scan',
      arguments: [sum],
      output: { dtype: totalDType(dtype), length },
      loop: () => loops.scan(x, sums as loops.Items),
      check(result) {
        checkPrefixSums(values, totalDType(dtype), result, 0);
        return `last ${showSum(result.at(-1))}`;
      },
    },
    {
      name: `pool-max-${WINDOW}`,
      primitive: 'pool',
      arguments: [ops.max()],
      options: { window: WINDOW, padding: 'causal' },
      output: { dtype: valueDType(dtype), length },
      loop: () => loops.rollingMax(x, WINDOW, items as loops.Items),
      check(result) {
        this.loop();
        checkEqual(result, items);
        return `last ${show(result.at(-1))}`;
      },
    },
    {
      name: 'vote-count',
      primitive: 'vote.count',
      arguments: [test],
      output: { dtype: 'u32', length: 1 },
      loop: () => void (answer[0] = loops.count(x, threshold)),
      check(result) {
        checkEqual(result, Uint32Array.of(loops.count(x, threshold)));
        return `${result[0]} above ${threshold}`;
      },
    },
    {
      name: 'compact',
      primitive: 'compact',
      arguments: [test],
      output: { dtype, length },
      loop: () => void loops.compact(x, threshold, items as loops.Items),
      check(result) {
        checkEqual(decode(result, dtype), items.subarray(0, loops.compact(x, threshold, items as loops.Items)));
        return `${result.length} kept`;
      },
    },
    {
      name: 'sort',
      primitive: 'sort',
      arguments: [],
      output: { dtype, length },
      loop() {
        items.set(values as never);
        items.sort();
      },
      check(result) {
        this.loop();
        checkEqual(decode(result, dtype), items);
        return `last ${show(items.at(-1))}; the loop is TypedArray.sort`;
      },
    },
  ];
}
