// Turns a task, which is plain data, into its inputs, its call, and the expected value of any item of its result.
import type { Expr } from '@upsweep/core';
import { Skip } from '../run/suite';
import { type DType, widthOf } from './dtypes';
import { type Field, type OperatorName, operatorNamed, type Span } from './operators';
import { type SegmentLengths, Segments } from './segments';
import { PERIOD, Series } from './series';

/** One call, at any size. Votes and `compact` test "is above the threshold", which half of the items pass. */
export interface Task {
  readonly primitive: 'reduce' | 'scan' | 'pool' | 'vote.count' | 'vote.ballot' | 'compact';
  /** By default `sum`. */
  readonly op?: OperatorName;
  /** Pools have no padding. Over a matrix the window is square. */
  readonly window?: number;
  readonly stride?: number;
  /** Lays the items out as a matrix, leaving off those that fill no row. */
  readonly matrix?: 'square' | { readonly rows: number } | { readonly columns: number };
  readonly axis?: 0 | 1;
  readonly segments?: SegmentLengths;
  /** Some items are NaN, and the call skips them. */
  readonly skipNaN?: true;
  /** How many items into their buffers the input and the output start. */
  readonly offsets?: readonly [input: number, output: number];
}

export interface Output extends Omit<Field, 'expected'> {
  /** How many items the call needs room for, and how many of them it fills. */
  readonly capacity: number;
  readonly length: number;
  expected(index: number): number;
}

export interface Work {
  readonly task: Task;
  readonly dtype: DType;
  readonly length: number;
  readonly shape: readonly [rows: number, columns: number] | undefined;
  /** One column, or `a` and `b`. */
  readonly columns: readonly Series[];
  readonly segments: Segments | undefined;
  readonly outputs: readonly Output[];
  /** The operator or the test. */
  readonly argument: unknown;
  /** The options that name no array. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Input once and output once. */
  readonly bytes: number;
  /** About how many steps one expected value takes. */
  readonly cost: number;
}

type Layout = Pick<Work, 'task' | 'dtype' | 'length' | 'shape' | 'columns' | 'segments'>;
type Answer = Pick<Work, 'outputs' | 'argument' | 'options' | 'cost'>;
/** `lines` runs of `count` items each, one matrix row apart. */
type Reach = { start: number; count: number; stride?: number; lines?: number };

export function workFor(task: Task, dtype: DType, size: number): Work {
  const floatsOnly = task.skipNaN || operatorNamed(task.op ?? 'sum').floatsOnly;
  if (floatsOnly && dtype !== 'f32' && dtype !== 'f64') throw new Skip('This row takes f32 or f64.');
  const shape = shapeOf(task, size);
  const length = shape ? shape[0] * shape[1] : size;
  if (length < 2) throw new Skip('This row needs more items.');

  const seeds = task.op === 'linearRecurrence' ? [0, 1] : [0];
  const columns = seeds.map((seed) => new Series(dtype, length, { seed, gaps: task.skipNaN }));
  if (task.op === 'argmax' && columns[0]!.peakAt < 0) throw new Skip('This row needs more items.');
  const segments = task.segments === undefined ? undefined : new Segments(task.segments, length);
  const layout = { task, dtype, length, shape, columns, segments };
  const answer = ['reduce', 'scan', 'pool'].includes(task.primitive) ? folding(layout) : voting(layout);

  const inputBytes = columns.length * length * widthOf(dtype) + (segments ? 4 * (segments.count + 1) : 0);
  const bytes = answer.outputs.reduce((total, output) => total + output.length * widthOf(output.dtype), inputBytes);
  return { ...layout, ...answer, bytes };
}

function shapeOf({ matrix }: Task, size: number): Work['shape'] {
  if (!matrix) return undefined;
  if (matrix === 'square') return [Math.floor(Math.sqrt(size)), Math.floor(Math.sqrt(size))];
  if ('rows' in matrix) return [matrix.rows, Math.floor(size / matrix.rows)];
  return [Math.floor(size / matrix.columns), matrix.columns];
}

function folding(layout: Layout): Answer {
  const { task, dtype, shape, columns } = layout;
  const operator = operatorNamed(task.op ?? 'sum');
  const { results, reach, options } = geometry(layout);
  const span = ({ start, count, stride = 1, lines = 1 }: Reach): Span => ({
    columns,
    last: start + (count - 1) * stride,
    fold(fold) {
      let total = fold.identity;
      for (let line = 0; line < lines; line++) {
        total = fold.combine(total, columns[0]!.fold(fold, start + line * (shape?.[1] ?? 0), count, stride));
      }
      return total;
    },
  });
  const { count, stride = 1, lines = 1 } = reach(results - 1);
  return {
    argument: operator.make(dtype),
    options: { ...(shape && { shape }), ...options, ...(task.skipNaN && { skipNaN: true }) },
    cost: lines * Math.min(count, stride === 1 ? 4096 : PERIOD),
    outputs: operator.fields(dtype, task.primitive === 'reduce').map((field) => ({
      ...field,
      capacity: results,
      length: results,
      expected: (index) => field.expected(span(reach(index))),
    })),
  };
}

/** How many results there are, and which items make each. */
function geometry(layout: Layout): { results: number; reach(index: number): Reach; options?: object } {
  const { task, length, shape, segments } = layout;
  const [rows, width] = shape ?? [1, length];
  const down = task.axis === 0;
  const options = shape && { axis: task.axis ?? 1 };
  if (task.primitive === 'pool') return windows(layout);
  if (segments) {
    const reach = (k: number): Reach => ({
      start: segments.offset(k),
      count: segments.offset(k + 1) - segments.offset(k),
    });
    return { results: segments.count, reach };
  }
  if (task.primitive === 'reduce') {
    if (down) return { options, results: width, reach: (k) => ({ start: k, count: rows, stride: width }) };
    return { options, results: rows, reach: (k) => ({ start: k * width, count: width }) };
  }
  const reach = (k: number): Reach => {
    const [row, column] = [Math.floor(k / width), k % width];
    return down ? { start: column, count: row + 1, stride: width } : { start: row * width, count: column + 1 };
  };
  return { options, results: length, reach };
}

function windows({ task: { window = 1, stride = 1 }, length, shape }: Layout): ReturnType<typeof geometry> {
  const [rows, width] = shape ?? [window, length];
  if (window > Math.min(rows, width)) throw new Skip('The window is longer than the data.');
  const fit = (size: number): number => Math.floor((size - window) / stride) + 1;
  const across = fit(width);
  return {
    options: { window: shape ? [window, window] : window, stride },
    results: fit(rows) * across,
    reach: (k) => ({
      start: (Math.floor(k / across) * width + (k % across)) * stride,
      count: window,
      lines: shape ? window : 1,
    }),
  };
}

function voting({ task, dtype, length, columns }: Layout): Answer {
  const x = columns[0]!;
  const { threshold, passing } = x.block;
  const inLastPeriod = passing.findLastIndex((place) => place < length % PERIOD) + 1;
  const count = Math.floor(length / PERIOD) * passing.length + inLastPeriod;
  const answer = (type: DType, capacity: number, filled: number, expected: Output['expected']): Answer => ({
    argument: (value: Expr<'f32'>) => value.gt(threshold),
    options: {},
    cost: 32,
    outputs: [{ dtype: type, tolerance: 0, capacity, length: filled, expected }],
  });

  if (task.primitive === 'vote.count') return answer('u32', 1, 1, () => count);
  if (task.primitive === 'compact') {
    return answer(dtype, length, count, (k) =>
      x.at(Math.floor(k / passing.length) * PERIOD + passing[k % passing.length]!),
    );
  }
  const words = Math.ceil(length / 32);
  return answer('u32', words, words, (word) => {
    let bits = 0;
    for (let bit = 0; bit < Math.min(32, length - word * 32); bit++) {
      if (x.at(word * 32 + bit) > threshold) bits |= 1 << bit;
    }
    return bits >>> 0;
  });
}
