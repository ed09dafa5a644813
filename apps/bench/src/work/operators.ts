// The operators that rows use, each with a reference in plain double arithmetic.
import { defineOperator, type Expr, ops } from '@upsweep/core';
import { type DType, meanDType, sumDType, sumTolerance, totalDType, valueDType } from '../base/dtypes';
import type { Fold, Series } from './columns/series';

export const EMA_ALPHA = 0.125;
/** Recurrences forget: items further back than this weigh less than a double's last bit. */
const MEMORY = 400;

/** The items that make one result. */
export interface Span {
  fold(fold: Fold): number;
  items(): Float64Array;
  /** The place of the last of them. */
  readonly last: number;
  readonly columns: readonly Series[];
}

/** One column of a result. An item may be off by `tolerance` × (its size + `floor`). */
export interface Field {
  readonly name?: string;
  readonly dtype: DType;
  readonly tolerance: number;
  readonly floor?: number;
  expected(span: Span): number;
}

interface Operator {
  make(dtype: DType): unknown;
  fields(dtype: DType, reduces: boolean): Field[];
  /** It takes only `f32` and `f64`. */
  readonly floatsOnly?: true;
  /** It takes the columns `a` and `b`. */
  readonly pairs?: true;
}

/** Folds leave NaN out: it occurs only where a row sets `skipNaN`. */
function adding(lift: (value: number) => number): Fold {
  return { identity: 0, lift: (value) => (Number.isNaN(value) ? 0 : lift(value)), combine: (a, b) => a + b };
}
const COUNT = adding(() => 1);
const SUM = adding((value) => value);
const SQUARES = adding((value) => value * value);
const EXPONENTIALS = adding(Math.exp);
const MAX: Fold = { identity: -Infinity, lift: (value) => value, combine: (a, b) => Math.max(a, b) };
const MIN: Fold = { identity: Infinity, lift: (value) => value, combine: (a, b) => Math.min(a, b) };

function variance(span: Span): number {
  const count = span.fold(COUNT);
  return Math.max(0, span.fold(SQUARES) - span.fold(SUM) ** 2 / count) / (count - 1);
}

function ema({ last, columns: [x] }: Span): number {
  const first = Math.max(0, last - MEMORY);
  let level = x!.at(first);
  for (let i = first + 1; i <= last; i++) level += EMA_ALPHA * (x!.at(i) - level);
  return level;
}

function recurrence({ last, columns: [a, b] }: Span): number {
  let level = 0;
  for (let i = Math.max(0, last - MEMORY); i <= last; i++) level = a!.at(i) * level + b!.at(i);
  return level;
}

function median(span: Span): number {
  const items = span.items().sort();
  return (items[(items.length - 1) >> 1]! + items[items.length >> 1]!) / 2;
}

/** For `f64` the tolerance allows for the reference's own rounding. */
function statistic(expected: Field['expected']): Operator['fields'] {
  return (input) => {
    const dtype = meanDType(input);
    return [{ dtype, tolerance: dtype === 'f64' ? 1e-11 : 1e-5, floor: 0.5, expected }];
  };
}

function extreme(dtype: DType, fold: Fold, name?: string): Field {
  return { name, dtype: valueDType(dtype), tolerance: 0, expected: (span) => span.fold(fold) };
}

const OPERATORS = {
  sum: {
    make: () => ops.sum(),
    fields: (dtype, reduces) => [
      { dtype: (reduces ? totalDType : sumDType)(dtype), tolerance: sumTolerance(dtype), expected: (s) => s.fold(SUM) },
    ],
  },
  exactSum: {
    floatsOnly: true,
    make: () => ops.sum({ exact: true }),
    fields: (dtype) => [{ dtype, tolerance: 0, expected: (span) => span.fold(SUM) }],
  },
  max: { make: () => ops.max(), fields: (dtype) => [extreme(dtype, MAX)] },
  min: { make: () => ops.min(), fields: (dtype) => [extreme(dtype, MIN)] },
  extent: { make: () => ops.extent(), fields: (dtype) => [extreme(dtype, MIN, 'min'), extreme(dtype, MAX, 'max')] },
  argmax: {
    make: () => ops.argmax(),
    fields: (dtype) => [
      extreme(dtype, MAX, 'value'),
      { name: 'index', dtype: 'u32', tolerance: 0, expected: ({ columns: [x] }) => x!.peakAt },
    ],
  },
  mean: { make: () => ops.mean(), fields: statistic((span) => span.fold(SUM) / span.fold(COUNT)) },
  variance: { make: () => ops.variance(), fields: statistic(variance) },
  std: { make: () => ops.std(), fields: statistic((span) => Math.sqrt(variance(span))) },
  norm: { make: () => ops.norm(), fields: statistic((span) => Math.sqrt(span.fold(SQUARES))) },
  count: {
    make: () => ops.count(),
    fields: () => [{ dtype: 'u32', tolerance: 0, expected: (span) => span.fold(COUNT) }],
  },
  last: {
    make: () => ops.last(),
    fields: (dtype) => [{ dtype: valueDType(dtype), tolerance: 0, expected: ({ last, columns: [x] }) => x!.at(last) }],
  },
  median: { make: () => ops.median(), fields: statistic(median) },
  logSumExp: { make: () => ops.logSumExp(), fields: statistic((span) => Math.log(span.fold(EXPONENTIALS))) },
  ema: { make: () => ops.ema({ alpha: EMA_ALPHA }), fields: statistic(ema) },
  linearRecurrence: {
    floatsOnly: true,
    pairs: true,
    make: () => ops.linearRecurrence(),
    fields: statistic(recurrence),
  },
  // Two operators as a user would write them: neither is known to commute.
  sumOfSquares: {
    floatsOnly: true,
    make: (dtype) =>
      defineOperator({
        name: 'sumOfSquares',
        input: dtype as 'f32',
        identity: 0,
        lift: (x: Expr<'f32'>) => x.mul(x),
        combine: (left, right) => left.add(right),
      }),
    fields: statistic((span) => span.fold(SQUARES)),
  },
  spread: {
    floatsOnly: true,
    make: (dtype) =>
      defineOperator({
        name: 'spread',
        input: dtype as 'f32',
        state: { low: dtype as 'f32', high: dtype as 'f32' },
        identity: { low: Infinity, high: -Infinity },
        lift: (x) => ({ low: x, high: x }),
        combine: (left, right) => ({ low: left.low.min(right.low), high: left.high.max(right.high) }),
        finish: (state) => state.high.sub(state.low),
      }),
    fields: statistic((span) => span.fold(MAX) - span.fold(MIN)),
  },
} as const satisfies Record<string, Operator>;

export type OperatorName = keyof typeof OPERATORS;

export const operatorNamed = (name: OperatorName): Operator => OPERATORS[name];
