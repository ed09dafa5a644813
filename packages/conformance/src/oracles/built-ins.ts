// Every built-in operator, with the result dtypes and the loop that the API promises for it.
import { type BuiltIn, ops, type Options } from '../support/api';
import type { DataKind } from '../support/data';
import { bitsOf, type DType, isBig, isFloat, isHalf, widened } from '../support/dtypes';
import { show } from '../support/expect';
import { Best, End, Extent, IntegerLoop, type IntegerStep, SmallSum } from './exact-loops';
import {
  AdjustedAverage,
  LogSumExp,
  Mean,
  MovingAverage,
  Norm,
  Product,
  Recurrence,
  Sum,
  WeightedMean,
} from './floats';
import type { Field, Loop, Subject } from './loop';
import { Correlation, Covariance, Spread } from './spreads';

interface Promised {
  readonly data: DataKind | readonly [DataKind, DataKind];
  readonly result: DType | readonly Field[];
  loop(): Loop;
}

interface Settings {
  readonly as?: DType;
  readonly wrap?: boolean;
  readonly ddof?: number;
  readonly p?: number;
  readonly alpha?: number;
  readonly adjust?: boolean;
}

type Describe = (dtype: DType, settings: Settings) => Promised;

const kept = (dtype: DType): DType => (isHalf(dtype) ? 'f32' : dtype);

function statistic(data: Promised['data'], loop: (result: DType, settings: Settings) => Loop): Describe {
  return (dtype, settings) => {
    const result = settings.as ?? (dtype === 'f32' || bitsOf(dtype) <= 16 ? 'f32' : 'f64');
    return { data, result, loop: () => loop(result, settings) };
  };
}

function bitwise(data: DataKind, start: bigint, step: IntegerStep): Describe {
  return (dtype) => ({ data, result: dtype, loop: () => new IntegerLoop(dtype, start, step) });
}

function best(highest: boolean, indexed: boolean): Describe {
  return (dtype) => {
    const withIndex: Field[] = [
      { name: 'value', dtype: kept(dtype) },
      { name: 'index', dtype: 'u32' },
    ];
    return { data: 'records', result: indexed ? withIndex : kept(dtype), loop: Best.of(dtype, highest) };
  };
}

function end(last: boolean): Describe {
  return (dtype) => ({ data: 'any', result: kept(dtype), loop: () => new End(dtype, last) });
}

const PROMISES: Record<BuiltIn, Describe> = {
  sum: (dtype, { as: result = widened(dtype), wrap }) => ({
    data: isFloat(result) || wrap ? 'any' : 'addends',
    result,
    loop: () => {
      if (isFloat(result)) return new Sum(result);
      return isBig(dtype) || isBig(result) ? new IntegerLoop(result, 0n, (sum, item) => sum + item) : new SmallSum();
    },
  }),
  product: (dtype, { as: result = widened(dtype), wrap }) => ({
    data: isFloat(dtype) || wrap ? 'factors' : 'units',
    result,
    loop: () => (isFloat(result) ? new Product(result) : new IntegerLoop(result, 1n, (all, item) => all * item)),
  }),
  dot: (dtype, { wrap }) => {
    const result = widened(dtype);
    const loop = (): Loop =>
      isFloat(result) ? new Sum(result, (a, b) => a * b) : new IntegerLoop(result, 0n, (sum, a, b) => sum + a * b);
    const data = isFloat(dtype) || wrap ? 'any' : 'small';
    return { data: [data, data], result, loop };
  },
  min: best(false, false),
  max: best(true, false),
  argmin: best(false, true),
  argmax: best(true, true),
  extent: (dtype) => {
    const [lowest, highest] = [Best.of(dtype, false), Best.of(dtype, true)];
    const result = ['min', 'max'].map((name) => ({ name, dtype: kept(dtype) }));
    return { data: 'records', result, loop: () => new Extent([lowest(), highest()]) };
  },
  mean: statistic('any', (result) => new Mean(result)),
  variance: statistic('any', (result, { ddof = 1 }) => new Spread(result, ddof, true)),
  std: statistic('any', (result, { ddof = 1 }) => new Spread(result, ddof, false)),
  norm: statistic('records', (result, { p = 2 }) => new Norm(result, p)),
  logSumExp: statistic('small', (result) => new LogSumExp(result)),
  count: () => ({ data: 'any', result: 'u32', loop: () => new SmallSum(true) }),
  bitAnd: bitwise('rareGap', -1n, (all, item) => all & item),
  bitOr: bitwise('rareBit', 0n, (all, item) => all | item),
  bitXor: bitwise('any', 0n, (all, item) => all ^ item),
  first: end(false),
  last: end(true),
  linearRecurrence: statistic(['decays', 'any'], (result) => new Recurrence(result)),
  ema: statistic('any', (result, { alpha, adjust }) => new (adjust ? AdjustedAverage : MovingAverage)(result, alpha!)),
  covariance: statistic(['any', 'any'], (result, { ddof = 1 }) => new Covariance(result, ddof)),
  correlation: statistic(['any', 'any'], (result) => new Correlation(result)),
  weightedMean: statistic(['any', 'any'], (result) => new WeightedMean(result)),
};

const TOTALS: readonly BuiltIn[] = ['sum', 'dot', 'product'];

function needsNoFill(name: BuiltIn): number {
  if (name === 'argmin' || name === 'argmax') return Infinity;
  return Number(TOTALS.includes(name) || name === 'count' || name.startsWith('bit'));
}

export function builtIn(name: BuiltIn, dtype: DType, settings?: Settings): Subject {
  const { data, result, loop } = PROMISES[name](dtype, settings ?? {});
  return {
    name: `${name}${settings ? `(${show(settings)})` : ''} of ${dtype}`,
    operator: settings ? ops[name](settings as Options) : ops[name](),
    inputs:
      typeof data === 'string' ? [{ dtype, data }] : data.map((kind, i) => ({ name: 'ab'[i], dtype, data: kind })),
    outputs: typeof result === 'string' ? [{ dtype: result }] : result,
    widensInReduce: TOTALS.includes(name) && !settings?.as && !settings?.wrap && !isFloat(dtype) && !isBig(dtype),
    needsNoFill: needsNoFill(name),
    loop,
  };
}

/** Each built-in that takes `dtype`, with each setting that changes its code. */
export function builtInsOf(dtype: DType): Subject[] {
  const names = (Object.keys(PROMISES) as BuiltIn[]).filter((name) => !name.startsWith('bit') || !isFloat(dtype));
  const settings: Partial<Record<BuiltIn, (Settings | undefined)[]>> = {
    std: [{ ddof: 0 }],
    norm: [undefined, { p: 1 }, { p: Infinity }],
    ema: [{ alpha: 0.03 }, { alpha: 0.2 }, { alpha: 0.2, adjust: true }],
    ...(!isFloat(dtype) && Object.fromEntries(TOTALS.map((name) => [name, [undefined, { wrap: true }]]))),
  };
  return names.flatMap((name) => (settings[name] ?? [undefined]).map((setting) => builtIn(name, dtype, setting)));
}
