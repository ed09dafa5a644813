// `pool` over time, and within segments or groups.
import { checkFold, type FoldCall } from '../checks/fold';
import { builtIn, builtInsOf } from '../oracles/built-ins';
import { expectedFold } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum, ledger, wideChecksum } from '../oracles/own-operators';
import { type PartOptions, partsOf } from '../oracles/parts';
import { quantile } from '../oracles/quantiles';
import { ops } from '../support/api';
import { randomColumn, randomMask, randomOffsets } from '../support/data';
import { type Column, columnOf, type DType, DTYPES, isFloat, rangeOf, type Value } from '../support/dtypes';
import { expectItems, expectRejection, expectSame } from '../support/expect';
import { ALL_PACES, type Pace, randomGroups, randomTimes, staggered } from '../support/keys';
import type { Random } from '../support/random';
import { atLevel, type Case, defineCase, defineIndexedSteps, type Group, type Trial } from '../support/trial';

const CLOSURES = ['right', 'left', 'both', 'neither'] as const;

type Calls = (random: Random) => FoldCall[];

function each(name: string, subject: Subject, calls: Calls, cramped = false): Case {
  const run = async (trial: Trial): Promise<void> => {
    for (const call of calls(trial.random)) {
      const placements = trial.placements(1, cramped ? 'host' : undefined);
      await checkFold(cramped ? trial.cramped() : trial, 'pool', subject, { placements, fill: 7, ...call });
    }
  };
  return defineCase(`${subject.name}, ${name}`, run, 7);
}

function timed(
  random: Random,
  length: number,
  duration: Value,
  dtype: DType,
  pace: Pace,
  parts: PartOptions = {},
): FoldCall {
  const by = staggered(randomTimes(random, dtype, length, pace), partsOf(parts, length));
  return { length, by, duration, ...parts };
}

const segments = (random: Random, length: number): PartOptions => ({
  offsets: randomOffsets(
    random,
    length,
    random.pick(['tiny', 'middling', 'power law', 'huge among tiny'] as const),
    true,
  ),
});
const groups = (random: Random, length: number): PartOptions => ({
  groups: randomGroups(random, length, random.pick([3, 50]), { none: 0.05, spread: 'zipf' }),
});

/** Times of every pace, windows of every size and closure, and gaps. The kernels are few, so that rounds are cheap. */
function anyTimes(random: Random, dtype: DType, rounds: number): FoldCall[] {
  return Array.from({ length: rounds }, (_, round) => {
    const length = 256 + random.below(round % 5 ? 300 : 3000);
    const duration = Math.ceil(2 ** (12 * random.unit() ** 2)) * (isFloat(dtype) ? random.pick([1, 0.1, 0.37]) : 1);
    const parts = [{}, segments(random, length), groups(random, length), {}][random.below(4)]!;
    const asks = !parts.groups && !parts.offsets && random.chance(0.5);
    return {
      ...timed(random, length, duration, dtype, random.pick(ALL_PACES), parts),
      at: asks ? randomTimes(random, dtype, random.below(2 * length), random.pick(ALL_PACES)) : undefined,
      closed: CLOSURES[round % 4],
      mask: randomMask(random, length, random.pick([1, 0.7, 0.05])),
      minCount: random.pick([1, 1, 3]),
    };
  });
}

function anyCounts(random: Random, length: number, rounds: number): FoldCall[] {
  return Array.from({ length: rounds }, (_, round) => ({
    length,
    ...(round % 2 ? groups : segments)(random, length),
    window: Math.ceil(2 ** (6 * random.unit())),
    dilation: round % 3 === 2 ? 2 + random.below(4) : 1,
    padding: random.pick(['causal', 'centered'] as const),
    mask: randomMask(random, length, 0.8),
  }));
}

/** Where `t - window` would wrap, round away, overflow or be NaN. */
function extremes(dtype: DType): Calls {
  const [lowest, highest] = rangeOf(dtype);
  const big = dtype === 'f64' ? Number.MAX_VALUE : dtype === 'f16' ? 65_504 : 3e38;
  const floats = [
    lowest,
    lowest,
    -big,
    -big / 2,
    -3,
    -2,
    -1,
    -1e-30,
    -1e-31,
    -0,
    0,
    -0,
    1e-30,
    0.1,
    0.2,
    0.3,
    1,
    2,
    2.5,
  ];
  const ends = [0n, 0n, 1n, 2n, 5n].flatMap((step) => [
    BigInt(lowest === -Infinity ? 0 : lowest) + step,
    BigInt(highest === Infinity ? 0 : highest) - step,
  ]);
  const times = isFloat(dtype)
    ? [...floats, 2048, 2050, big / 2, big, big, highest, highest]
    : [...ends, 7n, 8n].sort((a, b) => Number(a - b));
  const by = columnOf(dtype, times);
  const durations = isFloat(dtype)
    ? [1e-300, 0.1, 1, 2, big, 1e308]
    : [1, 2, 5, 255, 2 ** 31, 2n ** 32n - 1n, 2n ** 63n, 2n ** 64n - 1n, 1e30];
  return () =>
    CLOSURES.flatMap((closed) => durations.map((duration) => ({ length: times.length, by, duration, closed })));
}

const roundedOnce = defineCase('the start of a window is rounded once', async ({ ctx }) => {
  // In f64 the start would round to the middle between two f32, and from there to the even one.
  const [by, x] = [Float32Array.of(2 ** 23 + 2, 2 ** 23 + 4), Uint32Array.of(1, 2)];
  const sums = (window: number): Promise<unknown> => ctx.pool(x, ops.sum(), { by, window });
  expectSame(await sums(2.5 + 2 ** -40), Uint32Array.of(1, 3));
  expectSame(await sums(2.5), Uint32Array.of(1, 2));
});

const independent = defineCase('items outside a window leave no trace', async ({ ctx, random }) => {
  const x = new Float32Array(5003).fill(0.1);
  const by = randomTimes(random, 'i32', x.length, 'steady').items;
  [x[700], x[1500], x[2500]] = [1e30, NaN, -Infinity];
  const spreads = (await ctx.pool(x, ops.variance({ ddof: 0 }), { by, window: 100 })) as Float32Array;
  for (const from of [1000, 1800, 2800]) expectSame(spreads.subarray(from, from + 400), new Float32Array(400));
});

const falls = defineCase(
  'times that fall are an error that gives the first index',
  async (trial) => {
    for (const { ctx, place } of trial.routes()) {
      const x = await place(new Float32Array(20_011));
      const times = Float64Array.from({ length: 20_011 }, (_, i) => (i === 9001 || i === 15_000 ? i - 5 : i));
      const pool = async (options: object): Promise<unknown> =>
        ctx.pool(x, ops.sum(), { by: await place(times), window: 9, ...options });
      await expectRejection(pool({}), 'invalid-argument', 'by[9001]');
      await expectRejection(pool({ offsets: [0, 9001, 20_011] }), 'invalid-argument', 'by[15000]');
      await expectRejection(pool({ groups: Uint8Array.from(times, (_, i) => i & 1) }), 'invalid-argument', 'by[9001]');
      await pool({ offsets: [3, 9001, 15_000] });
      await expectRejection(pool({ by: times.slice().sort(), at: times }), 'invalid-argument', 'at[9001]');
      await expectRejection(pool({ by: times.slice().reverse() }), 'invalid-argument', 'argsort');
      times[0] = NaN;
      await expectRejection(pool({}), 'invalid-argument', 'by[0]');
    }
  },
  7,
);

const refusals = defineCase('arguments that do not fit are refused', async (trial) => {
  const [x, by] = [Float32Array.of(1, 2), Int32Array.of(1, 2)];
  for (const [options, mention] of [
    [{ by, window: 0 }, 'above 0'],
    [{ by, window: 1.5 }, 'whole'],
    [{ by: x, window: NaN }, 'finite'],
    [{ by, window: '5m' }, 'unit of by'],
    [{ by: Int32Array.of(1), window: 1 }, 'each item a time'],
    [{ by, window: 1, padding: 'causal' }, 'padding'],
    [{ by, window: 1, shape: [2] }, 'shape'],
    [{ by, window: 1, closed: 'none' }, 'neither'],
    [{ by, window: 1, at: x }, 'dtype'],
    [{ by, window: 1, at: by, groups: by }, 'flat'],
    [{ window: 1, closed: 'left' }, 'by'],
    [{ window: 2, groups: by }, 'causal'],
    [{ window: 2, padding: 'causal', stride: 2, offsets: [0, 2] }, 'stride'],
  ] as const) {
    await expectRejection(trial.ctx.pool(x, ops.sum(), options), 'invalid-argument', mention);
  }
  const long = new Float32Array(20_011);
  await expectRejection(
    trial.cramped().ctx.pool(long, ops.sum(), { by: long, window: 1 }),
    'unsupported',
    '20011 items',
  );
});

function prepared(name: string, subject: Subject, make: (random: Random, length: number) => PartOptions): Case {
  const run = async ({ ctx, random }: Trial): Promise<void> => {
    const length = 3001;
    const [column, { by, at, groups, duration, ...rest }] = [
      randomColumn(random, subject.inputs[0]!.dtype, length),
      make(random, length),
    ];
    const [x, ...uploaded] = await Promise.all(
      [column, by, at, groups].map((given) => given && ctx.upload(given.items)),
    );
    const [out, activeLength] = [
      await ctx.alloc(subject.outputs[0]!.dtype, at?.items.length ?? length),
      await ctx.alloc('u32', 1),
    ];
    const options = { window: duration, ...rest, by: uploaded[0], at: uploaded[1], groups: uploaded[2], fill: 7, out };
    const step = await ctx.prepare('pool', x, subject.operator, { ...options, activeLength });
    for (const active of [length, 700, 0]) {
      await activeLength.write(Uint32Array.of(active));
      const before = await out.read();
      step.run();
      const head = ({ dtype, items }: Column): Column => ({ dtype, items: items.subarray(0, active) });
      const shorter = { ...rest, by: by && head(by), groups: groups && head(groups), at, duration, fill: 7 };
      const wanted = expectedFold('pool', subject, [head(column)], shorter)[0]!;
      const [got, filled] = [await out.read(), wanted.values.length];
      expectItems(got.subarray(0, filled), wanted, `with ${active} active, out`);
      expectSame(got.subarray(filled), before.subarray(filled), `with ${active} active, the rest of out`);
    }
    step.dispose();
  };
  return defineIndexedSteps(`a prepared step with an active length, ${name}`, run, 7);
}

export const timeCases: Group = (level) => {
  const more = <Item>(items: readonly Item[]): Item[] => atLevel(level, [], items);
  const rounds = level === 'full' ? 40 : 8;
  const series = (random: Random, length: number, parts?: PartOptions): PartOptions => ({
    by: timed(random, length, 0, 'i32', 'tied', parts).by,
    duration: 50,
    ...parts,
  });
  const withGaps: Calls = (random) => [
    { ...timed(random, 3001, 40, 'i32', 'tied'), skipNaN: true, mask: randomMask(random, 3001, 0.8), fill: undefined },
  ];
  const long: Calls = (random) => [
    { ...timed(random, 20_011, 100, 'i32', 'tied'), mask: randomMask(random, 20_011, 0.8) },
    timed(random, 20_011, 100, 'i32', 'tied', segments(random, 20_011)),
    { ...timed(random, 20_011, 30, 'i32', 'steady'), at: randomTimes(random, 'i32', 9001, 'bursty'), closed: 'left' },
    timed(random, 20_011, 100, 'i32', 'tied', groups(random, 20_011)),
    ...anyCounts(random, 20_011, level === 'full' ? 6 : 3),
  ];
  return [
    ...(level === 'full' ? DTYPES : (['i64', 'f32'] as const)).flatMap((dtype) => {
      // The option `dtype` would mark the items too.
      const where =
        (calls: Calls): Calls =>
        (random) =>
          calls(random).map((call) => ({
            ...call,
            ...(dtype.endsWith('f16') && { placements: [{ home: 'device', input: 1, out: 0 }] }),
          }));
      return [
        each(
          `random ${dtype} times`,
          checksum,
          where((random) => anyTimes(random, dtype, rounds)),
        ),
        each(`extreme ${dtype} times`, checksum, where(extremes(dtype))),
      ];
    }),
    each('windows from 1 item to all', checksum, (random) =>
      [1, 1000, 1e6, ...more([10, 100, 3000, 30_000])].flatMap((duration, turn) =>
        (level === 'full' ? ALL_PACES : [ALL_PACES[turn]!]).map((pace) =>
          timed(random, level === 'full' ? 70_001 : 9001, duration, 'i64', pace),
        ),
      ),
    ),
    each('so many items within segments and groups', checksum, (random) => anyCounts(random, 1501, rounds)),
    ...more([
      each('which counts in the segment or the whole input', indexedChecksum, (random) => [
        ...anyCounts(random, 1501, 3),
        ...[segments, groups].map((parts) => timed(random, 1501, 30, 'i32', 'steady', parts(random, 1501))),
      ]),
    ]),
    each('of no items, or none in a segment', builtIn('sum', 'i32'), (random) => [
      timed(random, 0, 5, 'i32', 'steady'),
      { ...timed(random, 0, 5, 'i32', 'steady'), at: columnOf('i32', [1, 2]), fill: undefined },
      { ...timed(random, 9, 5, 'i32', 'steady'), at: columnOf('i32', []) },
      { ...timed(random, 9, 5, 'i32', 'steady', { offsets: Uint32Array.of(4) }), fill: undefined, minCount: 0 },
      { ...timed(random, 9, 5, 'i32', 'steady'), minCount: 2 ** 40 },
    ]),
    each('longer than the device', indexedChecksum, long, true),
    each('over time', builtIn('mean', 'f64'), (random) => [
      ...withGaps(random),
      ...more(ALL_PACES).map((pace) => timed(random, 9001, 700, 'i32', pace, segments(random, 9001))),
      { ...timed(random, 3001, 400, 'i32', 'steady'), at: randomTimes(random, 'i32', 4000, 'bursty'), minCount: 5 },
    ]),
    each('over time and within groups', quantile('f32', 0.9), (random) => [
      ...withGaps(random),
      ...anyCounts(random, 1501, 3),
      ...more(anyTimes(random, 'i32', 8)),
    ]),
    ...more([wideChecksum, ledger, ...builtInsOf('f32'), ...builtInsOf('i16')]).map((subject) =>
      each('with ties and gaps', subject, withGaps),
    ),
    prepared('over time', checksum, (random, length) => series(random, length)),
    ...more([
      prepared('onto a grid', checksum, (random, length) => ({
        ...series(random, length),
        at: randomTimes(random, 'i32', 900, 'steady'),
      })),
      prepared('of a quantile within groups', quantile('f32'), (random, length) =>
        series(random, length, { ...groups(random, length), groupCount: 50 }),
      ),
      prepared('of so many items within groups', checksum, (random, length) => ({
        ...groups(random, length),
        groupCount: 50,
        window: 9,
        dilation: 2,
        padding: 'centered',
      })),
    ]),
    roundedOnce,
    independent,
    falls,
    refusals,
  ];
};
