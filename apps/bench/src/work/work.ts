// Turns a task into work of a given dtype and size.
import { type DType, widthOf } from '../base/dtypes';
import { Skip } from '../base/errors';
import { folding } from './calls/folding';
import { groupSeries, groupSums, histogram } from './calls/grouping';
import { moving, searching } from './calls/moving';
import { median, sorting, topK } from './calls/ordering';
import { voting } from './calls/voting';
import { operatorNamed } from './operators';
import type { Call, Layout, Task, Work } from './task';

const CALLS: Record<Task['primitive'], (layout: Layout) => Call> = {
  reduce: (layout) => (layout.task.groups ? groupSums : layout.task.op === 'median' ? median : folding)(layout),
  scan: (layout) => (layout.task.groups ? groupSeries : folding)(layout),
  pool: folding,
  'vote.count': voting,
  'vote.ballot': voting,
  'vote.equal': voting,
  compact: voting,
  gather: moving,
  scatter: moving,
  shift: (layout) => (layout.task.groups ? groupSeries : moving)(layout),
  searchSorted: searching,
  sort: sorting,
  argsort: sorting,
  topK,
  histogram,
};

export function workFor(task: Task, dtype: DType, size: number): Work {
  const floatsOnly = task.skipNaN || task.groups || task.bins || operatorNamed(task.op ?? 'sum').floatsOnly;
  if (floatsOnly && dtype !== 'f32' && dtype !== 'f64') throw new Skip('This row takes f32 or f64.');
  const { channels = 1 } = task;
  const shape = shapeOf(task, size / channels);
  const length = shape ? shape[0] * shape[1] * channels : size;
  if (length < 2) throw new Skip('This row needs more items.');

  const layout = { task, dtype, length, shape };
  const call = CALLS[task.primitive](layout);
  const inputBytes = bytesOf(Object.values(call.inputs));
  return { ...layout, ...call, inputBytes, bytes: inputBytes + bytesOf(call.outputs) };
}

function bytesOf(arrays: readonly { dtype: DType; length: number }[]): number {
  return arrays.reduce((total, { dtype, length }) => total + length * widthOf(dtype), 0);
}

function shapeOf({ matrix }: Task, size: number): Layout['shape'] {
  if (!matrix) return undefined;
  if (matrix === 'square') return [Math.floor(Math.sqrt(size)), Math.floor(Math.sqrt(size))];
  if ('rows' in matrix) return [matrix.rows, Math.floor(size / matrix.rows)];
  return [Math.floor(size / matrix.columns), matrix.columns];
}
