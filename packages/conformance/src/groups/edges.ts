// Results at the edge of a dtype: the true value or `overflow`, and floats that leave their range only if the result does.
import { checkFold } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import { accuracyOf, type Loop, spreadAccuracyOf, type Subject } from '../oracles/loop';
import { type BuiltIn, ops } from '../support/api';
import { type Column, columnOf, type DType, type Items, makeColumn, rangeOf, type Value } from '../support/dtypes';
import { agrees, expectRejection, expectSame, expectThat, show, trying } from '../support/expect';
import { pipe } from '../support/streams';
import { atLevel, type Case, defineCase, type Group, type Trial } from '../support/trial';

const itemsOf = (dtype: DType, ...values: Value[]): Items => columnOf(dtype, values).items;

function expectNear(got: unknown, want: number, relative: number, what: string): void {
  expectThat(agrees(got, want, relative * Math.abs(want)), `${what} is ${show(got)}, not ${want}`);
}

/** The greatest total passes, and one more fails, wherever the item that makes it lies. */
function overflows(dtype: DType, cramped: boolean): Case {
  return defineCase(
    `a running total of ${dtype} reaches its limit and no further${cramped ? ', in chunks' : ''}`,
    async (given) => {
      const trial = cramped ? given.cramped() : given;
      const [length, highest] = [cramped ? 3001 : 70_001, BigInt(rangeOf(dtype)[1])];
      const totalling = (total: bigint, place: number): Column =>
        makeColumn(dtype, length, (i) => (i === place ? total - BigInt(length - 1) : 1n));
      for (const place of [0, trial.random.below(length), length - 1]) {
        for (const options of [{}, { reverse: true }, { offsets: Uint32Array.of(0, 0, length) }]) {
          const call = { ...options, placements: trial.placements(1) };
          await checkFold(trial, 'scan', builtIn('sum', dtype), { ...call, columns: [totalling(highest, place)] });
          const columns = [totalling(highest + 1n, place)];
          await expectRejection(
            checkFold(trial, 'scan', builtIn('sum', dtype), { ...call, columns }),
            'overflow',
            'wrap',
          );
          // The grand total is no result of an exclusive scan.
          await checkFold(trial, 'scan', builtIn('sum', dtype), { ...call, columns, exclusive: true });
        }
      }
    },
    6,
  );
}

const onlyResults = defineCase(
  'only results have to fit, not partial totals',
  async ({ ctx }) => {
    const [x, big] = [itemsOf('i32', 2e9, 2e9, -2e9, -2e9), 2n ** 62n];
    expectSame(await ctx.pool(x, ops.sum(), { window: 3 }), itemsOf('i32', 2e9, -2e9));
    expectSame(await ctx.reduce(x, ops.sum({ as: 'i8' })), 0);
    expectSame(await ctx.reduce(itemsOf('i64', big, big, big, -big, -big), ops.sum()), big);
    expectSame(await ctx.reduce(itemsOf('i32', 2e9, 2e9, 2e9, 0), ops.product({ as: 'i32' })), 0);
    expectSame(await ctx.reduce({ a: itemsOf('i32', 45_000), b: itemsOf('i32', 100_000) }, ops.dot()), 4.5e9);
  },
  5,
);

const everywhere = defineCase(
  'an overflow fails every kind of call, unless it may wrap',
  async ({ ctx }) => {
    const [x, wide] = [itemsOf('i32', 2e9, 2e9), itemsOf('i64', 2n ** 62n, 2n ** 62n)];
    const total = ctx.accumulator(ops.sum(), { dtype: 'i64' });
    await total.add(wide);
    const calls = [
      () => ctx.pool(x, ops.sum(), { window: 2 }),
      () => ctx.reduce(x, ops.sum(), { out: new Int32Array(1) }),
      () => ctx.reduce(wide, ops.sum()),
      () => ctx.scan(x, ops.product()),
      () => ctx.scan({ a: x, b: x }, ops.dot()),
      () => ctx.reduce({ a: wide, b: wide }, ops.dot()),
      () => ctx.scan(itemsOf('i32', 5, -8), ops.sum(), { out: new Uint32Array(2) }),
      () => ctx.scan(x, ops.sum(), { exclusive: true, total: true }),
      () => pipe(ctx.stream.scan(ops.sum()), [x.subarray(0, 1), x.subarray(1)]),
      () => total.result(),
    ];
    for (const call of calls) await trying(String(call), () => expectRejection(call(), 'overflow', 'wrap'));
    expectSame(await ctx.scan(x, ops.sum({ wrap: true })), itemsOf('i32', 2e9, 4e9 - 2 ** 32));
    await expectRejection(
      ctx.scan(itemsOf('f32', 0.5), ops.sum(), { out: new Int32Array(1) }),
      'invalid-argument',
      'as',
    );
  },
  10,
);

function inRange(dtype: DType): Case {
  const highest = dtype === 'f32' ? 2 ** 127 : 2 ** 1023;
  return defineCase(
    `${dtype} statistics overflow or underflow only if their result does`,
    async ({ ctx }) => {
      const check = async (
        name: BuiltIn,
        pattern: number[],
        want: number,
        options?: { ddof: number },
      ): Promise<void> => {
        const accuracy = name === 'std' ? spreadAccuracyOf(dtype) : accuracyOf(dtype);
        const { items } = makeColumn(dtype, 5000, (i) => pattern[i % pattern.length]!);
        expectNear(await ctx.reduce(items, ops[name](options)), want, accuracy, `${name} of ${show(pattern)}`);
        for (const window of name === 'product' ? [] : [4, 2000]) {
          const [got] = (await ctx.pool(items, ops[name](options), { window })) as Items;
          expectNear(got, want, accuracy, `in a window of ${window}, ${name} of ${show(pattern)}`);
        }
      };
      for (const size of [highest, 1024 / highest]) {
        await check('mean', [size, 1.5 * size], 1.25 * size);
        await check('std', [1.5 * size, -1.5 * size], 1.5 * size, { ddof: 0 });
      }
      await check('product', [2, 0.5], 1);
      await check('product', [highest, highest, 4 / highest, 4 / highest, 0.0625], 1);
    },
    8,
  );
}

function largeMeans(dtype: DType, level: Value, step: number): Case {
  const column = ({ random }: Trial): Column =>
    makeColumn(dtype, 9001, () =>
      typeof level === 'bigint' ? level + BigInt(random.below(50) * step) : level + random.below(50) * step,
    );
  return defineCase(
    `the spreads of ${dtype} near ${level} keep their digits`,
    async (trial) => {
      const columns = [column(trial), column(trial)];
      await checkFold(trial, 'pool', builtIn('std', dtype), { columns: columns.slice(1), window: 20 });
      await checkFold(trial, 'scan', builtIn('variance', dtype), { columns: columns.slice(1) });
      await checkFold(trial, 'reduce', builtIn('covariance', dtype), { columns });
      await checkFold(trial, 'reduce', builtIn('correlation', dtype), { columns });
    },
    6,
  );
}

/** `std`, held to a share of its bound that sums about a spike would exceed. */
function closeStd(dtype: DType): Subject {
  const std = builtIn('std', dtype);
  const share = dtype === 'f32' ? 1 / 40 : 1 / 4;
  const loop = (): Loop => {
    const own = std.loop();
    const boundOf = own.bound!.bind(own);
    return Object.assign(own, { bound: (field: number) => share * boundOf(field) });
  };
  return { ...std, loop };
}

/** A spread counts from one of its items, and loses digits if that is a spike which nothing replaces. */
function spikes(dtype: DType): Case {
  return defineCase(
    `the spreads of ${dtype} keep their digits beside spikes`,
    async (trial) => {
      const [length, std] = [20_001, closeStd(dtype)];
      for (const period of [length - 1, 1024, 32]) {
        const columns = [makeColumn(dtype, length, (i) => (i % period ? 60_000.1 : 0.3))];
        await checkFold(trial, 'reduce', std, { columns });
        await checkFold(trial, 'scan', std, { columns });
        for (const window of [32, 5000]) await checkFold(trial, 'pool', std, { columns, window });
      }
    },
    8,
  );
}

/** A 0, and then items near 1 that round an `f32` sum up and a sum of squares down, as far as can be. */
function worstRun(length: number, fused: boolean): number[] {
  const square = (x: number): number => (fused ? x * x : Math.fround(x * x));
  const items = [0];
  for (let [sum, squares] = [0, 0]; items.length < length;) {
    const drift = (x: number): number =>
      2 * (Math.fround(sum + x) - (sum + x)) - (Math.fround(squares + square(x)) - (squares + x * x));
    let worst = 1;
    for (let x = 1; x < 1.002; x += 2 ** -23) if (drift(x) > drift(worst)) worst = x;
    items.push(worst);
    [sum, squares] = [Math.fround(sum + worst), Math.fround(squares + square(worst))];
  }
  return items;
}

const worstRoundings = defineCase(
  'a spread keeps its digits where every rounding after a spike goes the same way',
  async (trial) => {
    const runs = [worstRun(64, false), worstRun(64, true)];
    const columns = [makeColumn('f32', 301 * 128, (i) => runs[Math.floor(i / 301 / 64)]![i % 301] ?? NaN)];
    const std = closeStd('f32');
    await checkFold(trial, 'scan', std, { columns, skipNaN: true });
    for (const window of [64, 200]) await checkFold(trial, 'pool', std, { columns, window, skipNaN: true });
  },
  3,
);

const leastSpreads = defineCase(
  'a spread just above the subnormals is right, though gaps within it are subnormal',
  async (trial) => {
    const columns = [makeColumn('f32', 3000, (i) => (1 + (i % 2) * 3 + trial.random.unit()) * 2 ** -126)];
    const std = builtIn('std', 'f32');
    await checkFold(trial, 'reduce', std, { columns });
    await checkFold(trial, 'scan', std, { columns });
    for (const window of [4, 700]) await checkFold(trial, 'pool', std, { columns, window });
  },
  3,
);

const correlations = defineCase(
  'a correlation stays within -1 to 1, and is NaN of a constant',
  async ({ ctx, random }) => {
    const { items: a } = makeColumn('f32', 3000, () => random.unit());
    const rolling = (await ctx.pool({ a, b: a }, ops.correlation(), { window: 5 })) as Float32Array;
    expectThat(
      rolling.every((r) => r <= 1 && r > 0.9999),
      'a column should correlate with itself by 1 at most',
    );
    expectSame(await ctx.reduce({ a, b: new Float32Array(3000).fill(0.1) }, ops.correlation()), NaN);
  },
  2,
);

const infinities = defineCase(
  'an infinite state of a recurrence stays until a factor is 0',
  async ({ ctx }) => {
    const column = (item: (i: number) => number): Items => makeColumn('f32', 5000, item).items;
    const pair = { a: column((i) => (i === 4999 ? -0.5 : 0.5)), b: column((i) => (i ? 1 : Infinity)) };
    expectSame(
      await ctx.scan(pair, ops.linearRecurrence()),
      column((i) => (i === 4999 ? -Infinity : Infinity)),
    );
    expectSame(
      await ctx.scan(pair.b, ops.ema({ span: 3 })),
      column(() => Infinity),
    );
    expectSame(await ctx.scan(pair.b, ops.ema({ alpha: 1 })), pair.b);
  },
  3,
);

const smallTerms = defineCase(
  'logSumExp keeps a small term beside a leading one, and takes infinities',
  async ({ ctx }) => {
    expectNear(await ctx.reduce(itemsOf('f32', 0, -45), ops.logSumExp()), Math.exp(-45), 1e-4, 'the result');
    const x = itemsOf('f32', -Infinity, -Infinity, 0, Infinity, Infinity, NaN, NaN, 0, Infinity);
    expectSame(
      await ctx.scan(x, ops.logSumExp()),
      itemsOf('f32', -Infinity, -Infinity, 0, Infinity, Infinity, NaN, NaN, NaN, NaN),
    );
  },
);

const decays = defineCase('span and halfLife stand for an alpha', async ({ ctx }) => {
  for (const options of [{ span: 3 }, { halfLife: 1 }]) {
    expectSame(await ctx.scan(itemsOf('f32', 8, 4, 2), ops.ema(options)), itemsOf('f32', 8, 6, 4));
  }
});

export const edgeCases: Group = (level) => [
  ...atLevel<DType>(level, ['u32'], ['i32', 'i64', 'u64']).map((dtype) => overflows(dtype, false)),
  overflows('i32', true),
  onlyResults,
  everywhere,
  ...atLevel<DType>(level, ['f32'], ['f64']).map(inRange),
  largeMeans('f32', 60_000, 1 / 256),
  ...atLevel(
    level,
    [],
    [largeMeans('f64', 1e15, 0.125), largeMeans('i64', 1_750_000_000_000_000_000n, 10), largeMeans('i32', 2e9, 1)],
  ),
  ...atLevel<DType>(level, ['f32'], ['f64']).map(spikes),
  worstRoundings,
  leastSpreads,
  correlations,
  infinities,
  smallTerms,
  decays,
];
