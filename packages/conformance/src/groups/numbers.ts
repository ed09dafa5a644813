// The rules for numbers, on the data that breaks the usual shortcuts.
import { checkFold, type FoldCall, stageOptions } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import type { FoldOptions, Primitive } from '../oracles/folds';
import { accuracyOf } from '../oracles/loop';
import { type BuiltIn, ops } from '../support/api';
import { randomColumn, randomOffsets } from '../support/data';
import { type DType, type Items, makeColumn, type Value } from '../support/dtypes';
import { agrees, expectSame, expectThat, show } from '../support/expect';
import { atLevel, type Case, defineCase, type Group, type Level } from '../support/trial';

type Walk = readonly [title: string, Primitive, (length: number) => FoldOptions];

/** Each way in which a long chain of additions can come about. */
function walks(level: Level): Walk[] {
  const halves = (length: number): FoldOptions => ({ offsets: Uint32Array.of(0, 3, length >> 1, length) });
  return atLevel<Walk>(
    level,
    [
      ['a total', 'reduce', () => ({})],
      ['prefixes', 'scan', () => ({})],
      ['windows', 'pool', () => ({ window: 6000, padding: 'causal' })],
      ['columns', 'reduce', (length) => ({ shape: [length / 4, 4], axis: 0 })],
      ['prefixes of columns', 'scan', (length) => ({ shape: [length / 40, 40], axis: 0 })],
      ['segments', 'reduce', halves],
    ],
    [
      ['rows', 'reduce', (length) => ({ shape: [40, length / 40] })],
      ['many columns', 'reduce', (length) => ({ shape: [length / 200, 200], axis: 0 })],
      ['prefixes of rows', 'scan', (length) => ({ shape: [4, length / 4], reverse: true })],
      ['prefixes of segments', 'scan', halves],
      ['huge windows', 'pool', (length) => ({ window: length / 4, padding: 'centered' })],
      ['buckets', 'pool', () => ({ window: 30_000, stride: 30_000 })],
      ['dilated windows', 'pool', () => ({ window: 6000, dilation: 3 })],
      ['windows down columns', 'pool', (length) => ({ shape: [length / 40, 40], axis: 0, window: 6000 })],
    ],
  );
}

/** Equal items round the same way at each step, so their errors add up rather than cancel. */
function accurate(level: Level, dtype: DType, [title, primitive, layout]: Walk): Case {
  const length = level === 'full' ? 1_200_000 : 240_000;
  return defineCase(
    `${dtype} sums stay accurate in ${title}`,
    async (trial) => {
      const column = makeColumn(dtype, length, (i) => (i < 200 ? 1 : 0.1));
      const call = { ...layout(length), columns: [column], placements: trial.placements(1, 'device') };
      await checkFold(trial, primitive, builtIn('sum', dtype), call);
    },
    3,
  );
}

function repeatable(level: Level, [title, primitive, layout]: Walk): Case {
  const length = level === 'full' ? 600_000 : 120_000;
  return defineCase(
    `the bits repeat in ${title}`,
    async (trial) => {
      const column = randomColumn(trial.random, 'f32', length);
      await trial.staged(`${primitive} ${show(layout(length))}`, trial.placements(1, 'device'), async (stage) => {
        const [x, options] = [await stage.input(column), await stageOptions(stage, layout(length))];
        const calls = Array.from({ length: level === 'full' ? 8 : 3 }, () =>
          trial.ctx[primitive](x, ops.sum(), options),
        );
        const results = [];
        for (const result of await Promise.all(calls)) {
          results.push(typeof result === 'number' ? result : await stage.fetch(result, 'f32'));
        }
        for (const result of results.slice(1)) expectSame(result, results[0], 'a later result');
      });
    },
    2,
  );
}

/** Runs the primitives over stretches of ordinary items with a few of `specials` among them. */
function amid(name: BuiltIn, dtype: DType, primitives: readonly Primitive[], specials: readonly number[][]): Case {
  return defineCase(
    `${name} of ${dtype} amid zeros, infinities and NaN`,
    async (trial) => {
      for (const values of specials) {
        for (const share of [1, 0.002]) {
          const column = makeColumn(dtype, 6000, () =>
            trial.random.chance(share) ? trial.random.pick(values) : 1 + trial.random.unit(),
          );
          for (const primitive of primitives) {
            const windows = primitive === 'pool' ? [{ window: 3 }, { window: 64 }] : [{}];
            for (const window of windows) {
              await checkFold(trial, primitive, builtIn(name, dtype), {
                ...window,
                columns: [column],
                placements: trial.placements(1),
              });
            }
          }
        }
      }
    },
    primitives.length + 1,
  );
}

const INFINITIES = [[0], [Infinity], [-Infinity], [Infinity, -Infinity], [NaN, Infinity]];
const ORDER_TRAPS = [[0, -0], [2 ** -149, 0, -(2 ** -149)], ...INFINITIES];
const ALL: readonly Primitive[] = ['reduce', 'scan', 'pool'];

function specialValues(level: Level): Case[] {
  return atLevel(
    level,
    [
      amid('max', 'f32', ['reduce', 'pool'], ORDER_TRAPS),
      amid('argmax', 'f32', ['reduce'], ORDER_TRAPS),
      amid('sum', 'f32', ['reduce', 'scan'], INFINITIES),
      amid('logSumExp', 'f32', ['reduce'], INFINITIES),
      amid('norm', 'f32', ['reduce'], INFINITIES),
    ],
    [
      ...(['min', 'argmin', 'extent'] as const).flatMap((name) => [
        amid(name, 'f32', ALL, ORDER_TRAPS),
        amid(name, 'f64', ['scan'], ORDER_TRAPS),
      ]),
      ...(['sum', 'mean', 'logSumExp', 'norm'] as const).map((name) => amid(name, 'f64', ALL, INFINITIES)),
      amid('mean', 'f32', ALL, INFINITIES),
    ],
  );
}

function independentWindows(dtype: DType, window: number): Case {
  return defineCase(`an item outside a window of ${window} leaves no trace in ${dtype}`, async ({ ctx, random }) => {
    const calm = randomColumn(random, dtype, 9 * window + 9000).items;
    const spike = window + random.below(9000);
    for (const operator of [ops.sum(), ops.std()]) {
      const options = { window };
      const before = (await ctx.pool(calm, operator, options)) as Items;
      for (const value of [1e30, -Infinity, NaN]) {
        const spiked = calm.slice();
        spiked[spike] = value;
        const after = (await ctx.pool(spiked, operator, options)) as Items;
        for (let j = spike - window + 1; j <= spike; j++) after[j] = before[j]!;
        expectSame(after, before, `with ${value} at ${spike}, the result`);
      }
    }
  });
}

function spreads(dtype: DType): Case[] {
  const std = builtIn('std', dtype);
  const calls: [Primitive, FoldCall][] = [
    ['reduce', {}],
    ['pool', { window: 64 }],
  ];
  return [
    defineCase(`the std of equal ${dtype} items is exactly 0`, async ({ ctx }) => {
      for (const value of [0.1, -12_345.678, 1e30]) {
        const { items } = makeColumn(dtype, 20_011, () => value);
        expectSame(await ctx.reduce(items, ops.std()), 0, `the std of ${value}`);
        expectSame(await ctx.pool(items, ops.std(), { window: 64 }), makeColumn(dtype, 20_011 - 63, () => 0).items);
        const gapped = makeColumn(dtype, 20_011, (i) => (i % 7 < 3 ? NaN : value)).items;
        expectSame(await ctx.reduce(gapped, ops.std(), { skipNaN: true }), 0, `with gaps, the std of ${value}`);
      }
    }),
    defineCase(`the std of ${dtype} survives a large mean`, async (trial) => {
      const mean = dtype === 'f32' ? 60_000 : 1e11;
      const columns = [makeColumn(dtype, 30_011, () => mean + trial.random.unit())];
      for (const [primitive, call] of calls) await checkFold(trial, primitive, std, { ...call, columns });
    }),
  ];
}

function noOverflow(dtype: DType): Case {
  return defineCase(`norm and logSumExp of ${dtype} do not overflow on the way`, async ({ ctx }) => {
    const length = 10_000;
    const check = async (operator: unknown, value: number, wanted: number): Promise<void> => {
      const got = await ctx.reduce(makeColumn(dtype, length, () => value).items, operator);
      expectThat(
        agrees(got, wanted, accuracyOf(dtype) * Math.abs(wanted)),
        `${length} of ${value} gave ${got}, not ${wanted}`,
      );
    };
    const far = dtype === 'f32' ? 2 ** 110 : 2 ** 1000;
    for (const value of [far, -far, 1 / far]) await check(ops.norm(), value, 100 * Math.abs(value));
    for (const value of [5000, -5000, far]) await check(ops.logSumExp(), value, value + Math.log(length));
  });
}

const wideTotals = defineCase('a total of 32-bit integers does not wrap', async (trial) => {
  const extremes: [DType, Value][] = [
    ['i32', -(2 ** 31)],
    ['i32', 2 ** 31 - 1],
  ];
  for (const [dtype, value] of extremes) {
    await checkFold(trial, 'reduce', builtIn('sum', dtype), { columns: [makeColumn(dtype, 100_003, () => value)] });
  }
});

const tinyAlpha = defineCase('ema starts at the first item, however small its alpha', async ({ ctx }) => {
  expectSame(await ctx.scan(Float32Array.of(5, 1, 2), ops.ema({ alpha: 1e-50 })), Float32Array.of(5, 5, 5));
});

const ties = defineCase('the lowest index wins a tie, however far apart', async (trial) => {
  for (const length of [40, 5000, 150_001]) {
    const columns = [makeColumn('f32', length, () => (trial.random.chance(4 / length) ? 7 : -trial.random.unit()))];
    await checkFold(trial, 'reduce', builtIn('argmax', 'f32'), { columns });
  }
});

const sparseSegments = defineCase('NaN stays in its segment', async (trial) => {
  const offsets = randomOffsets(trial.random, 30_011, 'power law', true);
  await checkFold(trial, 'reduce', builtIn('sum', 'f32'), { length: 30_011, offsets, nans: 0.01 });
});

export const numberCases: Group = (level) => {
  const floats = atLevel<DType>(level, ['f32'], ['f64']);
  return [
    ...floats.flatMap((dtype) => walks(level).map((walk) => accurate(level, dtype, walk))),
    ...walks(level).map((walk) => repeatable(level, walk)),
    ...specialValues(level),
    ...floats.flatMap((dtype) => atLevel(level, [64], [3, 9000]).map((window) => independentWindows(dtype, window))),
    ...floats.flatMap(spreads),
    ...floats.map(noOverflow),
    wideTotals,
    tinyAlpha,
    ties,
    sparseSegments,
  ];
};
