// `reduce`, `scan` and `pool`: which items make each result, and the operator's reference over them.
import { Skip } from '../../base/errors';
import { type Column, counting, firstWhere } from '../columns/column';
import { Segments } from '../columns/segments';
import { PERIOD, Series } from '../columns/series';
import { MEAN_GAP, Times } from '../columns/times';
import { operatorNamed, type Span } from '../operators';
import type { Call, Layout } from '../task';

/** `lines` runs of `count` items each, one matrix row apart. */
type Reach = { start: number; count: number; stride?: number; lines?: number };

interface Geometry {
  readonly results: number;
  reach(index: number): Reach;
  readonly options?: object | undefined;
  /** The options that are arrays. */
  readonly inputs?: Record<string, Column>;
}

export function folding(layout: Layout): Call {
  const { task, dtype, length, shape } = layout;
  const operator = operatorNamed(task.op ?? 'sum');
  const columns = (operator.pairs ? [0, 1] : [0]).map(
    (seed) => new Series(dtype, length, { seed, gaps: task.skipNaN }),
  );
  const [x, b] = columns as [Series, Series?];
  if (task.op === 'argmax' && x.peakAt < 0) throw new Skip('This row needs more items.');

  const { results, reach, options, inputs } = geometry(layout);
  const rowLength = (shape?.[1] ?? 0) * (task.channels ?? 1);
  const span = ({ start, count, stride = 1, lines = 1 }: Reach): Span => ({
    columns,
    last: start + (count - 1) * stride,
    items: () => new Float64Array(count).map((_, k) => x.at(start + k * stride)),
    fold(fold) {
      let total = fold.identity;
      for (let line = 0; line < lines; line++) {
        total = fold.combine(total, x.fold(fold, start + line * rowLength, count, stride));
      }
      return total;
    },
  });
  const filled = Math.min(results, task.activeLength ?? Infinity);
  const { count, stride = 1, lines = 1 } = reach(filled - 1);
  const op = operator.make(dtype);
  return {
    inputs: {
      x,
      ...(b && { b }),
      ...inputs,
      ...(task.activeLength && { activeLength: counting(task.activeLength, 1) }),
    },
    arguments: ({ x, b, ...arrays }) => [
      b ? { a: x, b } : x,
      op,
      { ...options, ...arrays, ...(task.skipNaN && { skipNaN: true }) },
    ],
    cost: task.op === 'median' ? 16 * count : lines * Math.min(count, stride === 1 ? 4096 : PERIOD),
    outputs: operator.fields(dtype, task.primitive === 'reduce').map((field) => ({
      ...field,
      capacity: results,
      length: filled,
      expected: (index) => field.expected(span(reach(index))),
    })),
  };
}

function geometry(layout: Layout): Geometry {
  const { task, length, shape } = layout;
  if (task.primitive === 'pool') return (task.by ? timeWindows : windows)(layout);
  if (task.segments) {
    const offsets = new Segments(task.segments, length);
    const reach = (k: number): Reach => ({ start: offsets.at(k), count: offsets.at(k + 1) - offsets.at(k) });
    return { results: offsets.count, reach, inputs: { offsets } };
  }
  const [rows, width] = shape ?? [1, length];
  const down = task.axis === 0;
  const options = shape && { shape, axis: task.axis ?? 1 };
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

function windows({ task: { window = 1, stride = 1, channels = 1 }, length, shape }: Layout): Geometry {
  const [rows, width] = shape ?? [window, length];
  if (window > Math.min(rows, width)) throw new Skip('The window is longer than the data.');
  const fit = (size: number): number => Math.floor((size - window) / stride) + 1;
  const across = fit(width);
  const plane = shape && { window: [window, window], shape: channels > 1 ? [...shape, channels] : shape, axis: 0 };
  return {
    options: { window, stride, ...plane },
    results: fit(rows) * across * channels,
    reach(k) {
      const place = Math.floor(k / channels);
      const corner = (Math.floor(place / across) * width + (place % across)) * stride;
      return { start: corner * channels + (k % channels), count: window, stride: channels, lines: shape ? window : 1 };
    },
  };
}

function timeWindows({ task, length }: Layout): Geometry {
  const by = new Times(task.by!, length);
  const window = task.window! * MEAN_GAP;
  return {
    options: { window: BigInt(window) },
    inputs: { by },
    results: length,
    reach(k) {
      const start = firstWhere(k, (place) => by.at(place) > by.at(k) - window);
      return { start, count: k + 1 - start };
    },
  };
}
