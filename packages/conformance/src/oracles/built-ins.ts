// Every built-in operator, with the result dtypes and the loop that the API promises for it.
import { type BuiltIn, ops, type Options } from '../support/api';
import type { DataKind } from '../support/data';
import { bitsOf, type DType, isBig, isFloat, isHalf, widened } from '../support/dtypes';
import { show } from '../support/expect';
import { Best, End, Extent, IntegerLoop, type IntegerStep, SmallSum } from './exact-loops';
import { LogSumExp, Mean, MovingAverage, Norm, Product, Recurrence, Spread, Sum } from './floats';
import type { Field, Loop, Subject } from './loop';

interface Promised {
  readonly data: DataKind | readonly [DataKind, DataKind];
  readonly result: DType | readonly Field[];
  loop(): Loop;
}

interface Settings {
  readonly as?: DType;
  readonly ddof?: number;
  readonly p?: number;
  readonly alpha?: number;
}

type Describe = (dtype: DType, settings: Settings) => Promised;

const kept = (dtype: DType): DType => (isHalf(dtype) ? 'f32' : dtype);

function statistic(data: Promised['data'], loop: (result: DType, settings: Settings) => Loop): Describe {
  return (dtype, settings) => {
    const result = dtype === 'f32' || bitsOf(dtype) <= 16 ? 'f32' : 'f64';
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
  sum: (dtype, { as: result = widened(dtype) }) => ({
    data: 'any',
    result,
    loop: () => {
      if (isFloat(result)) return new Sum(result);
      return isBig(dtype) || isBig(result) ? new IntegerLoop(result, 0n, (sum, item) => sum + item) : new SmallSum();
    },
  }),
  product: (dtype, { as: result = widened(dtype) }) => ({
    data: 'factors',
    result,
    loop: () => (isFloat(result) ? new Product(result) : new IntegerLoop(result, 1n, (all, item) => all * item)),
  }),
  dot: (dtype) => {
    const result = widened(dtype);
    const loop = (): Loop =>
      isFloat(result) ? new Sum(result, (a, b) => a * b) : new IntegerLoop(result, 0n, (sum, a, b) => sum + a * b);
    return { data: ['any', 'any'], result, loop };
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
  ema: statistic('any', (result, { alpha }) => new MovingAverage(result, alpha!)),
};

export function builtIn(name: BuiltIn, dtype: DType, settings?: Settings): Subject {
  const { data, result, loop } = PROMISES[name](dtype, settings ?? {});
  return {
    name: `${name}${settings ? `(${show(settings)})` : ''} of ${dtype}`,
    operator: settings ? ops[name](settings as Options) : ops[name](),
    inputs:
      typeof data === 'string' ? [{ dtype, data }] : data.map((kind, i) => ({ name: 'ab'[i], dtype, data: kind })),
    outputs: typeof result === 'string' ? [{ dtype: result }] : result,
    widensInReduce: name === 'sum' && !settings?.as && !isFloat(dtype) && !isBig(dtype),
    loop,
  };
}

/** Each built-in that takes `dtype`, with each setting that changes its code. */
export function builtInsOf(dtype: DType): Subject[] {
  const names = (Object.keys(PROMISES) as BuiltIn[]).filter((name) => !name.startsWith('bit') || !isFloat(dtype));
  const settings: Partial<Record<BuiltIn, (Settings | undefined)[]>> = {
    std: [{ ddof: 0 }],
    norm: [undefined, { p: 1 }, { p: Infinity }],
    ema: [{ alpha: 0.03 }],
  };
  return names.flatMap((name) => (settings[name] ?? [undefined]).map((setting) => builtIn(name, dtype, setting)));
}
