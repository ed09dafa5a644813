// `ops.quantile` and `ops.median` in `reduce`, `scan` and `pool`. The sizes reach each way of selecting.
import { checkFold, type FoldCall } from '../checks/fold';
import { expectedFold, type FoldOptions, type Primitive } from '../oracles/folds';
import { product } from '../oracles/geometry';
import type { Subject } from '../oracles/loop';
import { METHODS, quantile } from '../oracles/quantiles';
import { type DeviceArray, ops, type Term } from '../support/api';
import { edgeLengths, randomColumn, randomMask, randomOffsets, SEGMENT_KINDS } from '../support/data';
import { bytesOf, type Column, type DType, DTYPES, isFloat, type Items, makeColumn } from '../support/dtypes';
import { expectItems, expectRejection, expectSame, expectThrow, show } from '../support/expect';
import { awkwardColumn } from '../support/moves';
import type { Random } from '../support/random';
import { joined, pipe } from '../support/streams';
import { atLevel, type Case, defineCase, type Group, type Level, type Trial } from '../support/trial';

type Call = FoldCall & { readonly gaps?: boolean };

/** With ties, signed zeros and infinities. NaNs are many if `gaps` skips them, and else so few that some results escape. */
function check(trial: Trial, primitive: Primitive, subject: Subject, { gaps, ...call }: Call): Promise<void> {
  const { random } = trial;
  const length = call.length ?? product(call.shape!);
  const { dtype } = subject.inputs[0]!;
  const column = awkwardColumn(random, dtype, length, !!gaps);
  const isWhole = primitive !== 'pool' && !call.shape && !call.offsets;
  if (isFloat(dtype) && length > 200 && !isWhole)
    bytesOf(column.items.subarray(150)).set(bytesOf(makeColumn(dtype, 1, () => NaN).items));
  const absent = gaps && { skipNaN: true, mask: randomMask(random, length, 0.7) };
  return checkFold(trial, primitive, subject, {
    placements: trial.placements(1),
    columns: [column],
    ...absent,
    ...call,
  });
}

function each(name: string, primitive: Primitive, subject: Subject, calls: (random: Random) => Call[]): Case {
  const run = async (trial: Trial): Promise<void> => {
    for (const call of calls(trial.random)) await check(trial, primitive, subject, call);
  };
  return defineCase(`${primitive}, ${subject.name}, ${name}`, run, 8);
}

const segments = (level: Level, random: Random, length: number): Call[] => [
  ...(level === 'full' ? SEGMENT_KINDS : (['power law'] as const)).map((kind, turn) => ({
    length,
    offsets: randomOffsets(random, length, kind, turn % 2 === 0),
    gaps: turn % 3 === 1,
  })),
  { length: 9, offsets: Uint32Array.of(4) },
  { length: 0, offsets: Uint32Array.of(0, 0) },
];

/** One call for each way of selecting but the sample. */
const EACH_WAY: [Primitive, Call][] = [
  ['reduce', { length: 6 }],
  ['reduce', { length: 1000 }],
  ['reduce', { length: 40_010 }],
  ['scan', { length: 300 }],
  ['pool', { length: 900, window: 40, padding: 'centered' }],
];

const SAMPLED = 2 ** 20 + 2;

const PATTERNS: Record<string, (random: Random, position: number) => number> = {
  random: (random) => random.unit(),
  equal: () => 2.5,
  'of two values': (_, position) => position & 1,
  rising: (_, position) => position,
  'periodic in 1,024': (_, position) => position % 1024,
  'apart only in their lowest bits': (random) => 1 + random.below(5000) * 2 ** -23,
  'nearly all NaN': (random) => (random.chance(1e-4) ? random.unit() : NaN),
};

function longData(name: string): Case {
  return defineCase(
    `reduce of a million items that are ${name}`,
    async (trial) => {
      const items = Float32Array.from({ length: SAMPLED }, (_, position) => PATTERNS[name]!(trial.random, position));
      const sorted = items.filter((item) => !Number.isNaN(item)).sort();
      for (const q of [0.5, 0, 0.999]) {
        const got = await trial.ctx.reduce(items, ops.quantile(q, { method: 'midpoint' }), { skipNaN: true });
        const rank = q * (sorted.length - 1);
        expectSame(got, Math.fround((sorted[Math.floor(rank)]! + sorted[Math.ceil(rank)]!) / 2), `quantile ${q}`);
      }
    },
    8,
  );
}

function activePart(primitive: Primitive, length: number, options: FoldOptions): Case {
  const subject = quantile('f32', 0.3);
  const run = async (trial: Trial): Promise<void> => {
    const column = randomColumn(trial.random, 'f32', length);
    const head = (count: number): Column => ({ dtype: 'f32', items: column.items.subarray(0, count) });
    const results = expectedFold(primitive, subject, [column], options)[0]!.values.length;
    await trial.staged('an active length', trial.placements(1, 'device'), async (stage) => {
      const x = await stage.input(column);
      const [out, activeLength] = [await stage.output('f32', results), await stage.output('u32', 1)] as DeviceArray[];
      const poison = await out!.read();
      for (const active of [length - 1, 0, 1, 70, 2 ** 32 - 1]) {
        await Promise.all([out!.write(poison), activeLength!.write(Uint32Array.of(active))]);
        await trial.ctx[primitive](x, subject.operator, { ...options, out, activeLength });
        const [got, wanted] = [await out!.read(), expectedFold(primitive, subject, [head(active)], options)[0]!];
        const filled = wanted.values.length;
        expectItems(got.subarray(0, filled), wanted, `with ${active} active, out`);
        expectSame(got.subarray(filled), poison.subarray(filled), `with ${active} active, the rest of out`);
      }
    });
  };
  return defineCase(`activeLength in a ${primitive} of ${length} ${show(options)}`, run, 6);
}

const extremes = defineCase(
  'interpolation neither overflows nor loses an item',
  async ({ ctx }) => {
    const medians = async (pairs: Float32Array | Float64Array, q: number): Promise<unknown> =>
      ctx.reduce(pairs, ops.quantile(q), { shape: [pairs.length / 2, 2] });
    for (const [Floats, big] of [
      [Float32Array, 2 ** 127],
      [Float64Array, 2 ** 1023],
    ] as const) {
      const pairs = Floats.of(
        -big,
        big,
        big,
        1.5 * big,
        7,
        Infinity,
        -Infinity,
        7,
        -Infinity,
        Infinity,
        0.1,
        0.1,
        -0,
        -0,
      );
      expectSame(await medians(pairs, 0.5), Floats.of(0, 1.25 * big, Infinity, -Infinity, NaN, 0.1, -0));
      expectSame(await medians(pairs, 0.75), Floats.of(big / 2, 1.375 * big, Infinity, -Infinity, NaN, 0.1, -0));
      expectSame(await medians(pairs, 0), Floats.of(-big, big, 7, -Infinity, -Infinity, 0.1, -0));
    }
  },
  3,
);

const shortfalls = defineCase(
  'minCount and fill',
  async ({ ctx }) => {
    const [x, lower] = [Int32Array.of(5, 1, 9, 3), ops.quantile(0.5, { method: 'lower' })];
    const window = { window: 3, padding: 'causal', minCount: 2 };
    expectSame(await ctx.pool(x, lower, { ...window, fill: -1 }), Int32Array.of(-1, 1, 5, 3));
    await expectRejection(ctx.pool(x, lower, window), 'invalid-argument', 'fill');
    expectSame(await ctx.reduce(x, lower, { offsets: Uint32Array.of(0, 0, 4) }), Int32Array.of(0, 3));
    expectSame(await ctx.reduce(x, ops.median(), { minCount: 5 }), NaN);
  },
  4,
);

const streamed = defineCase(
  'stream.pool counts the index across chunks',
  async ({ ctx, random }) => {
    const [subject, column] = [quantile('f32'), randomColumn(random, 'f32', 900)];
    const chunks = [
      [0, 3],
      [3, 504],
      [504, 900],
    ].map(([begin, end]) => column.items.subarray(begin, end));
    const map = (x: Term, index: Term): Term => index.bitAnd(1).eq(1).select(x.neg(), x);
    for (const window of [5, 41]) {
      const results = await pipe(ctx.stream.pool(subject.operator, { window, map }), chunks);
      expectItems(
        joined('f32', results as Items[]),
        expectedFold('pool', subject, [column], { window, map: true })[0]!,
      );
    }
  },
  8,
);

const refusals = defineCase('what needs a small state refuses them', async (trial) => {
  const { ctx } = trial;
  const x = new Float32Array(20_011);
  expectThrow(() => ops.quantile(99), 'invalid-argument', 'from 0 to 1');
  expectThrow(() => ctx.accumulator(ops.median(), { dtype: 'f32' }), 'unsupported', 'median');
  expectThrow(() => ctx.stream.scan(ops.median()), 'unsupported', 'median');
  const plane = { shape: [10, 10], window: [8, 7], stride: 1 };
  await expectRejection(ctx.pool(x.subarray(0, 100), ops.median(), plane), 'unsupported', '49');
  await expectRejection(trial.cramped().ctx.reduce(x, ops.median()), 'unsupported', '20011 items');
});

export const quantileCases: Group = (level) => {
  const [median, tail] = [quantile('f32'), quantile('f32', 0.9)];
  const more = <Item>(items: readonly Item[]): Item[] => atLevel(level, [], items);
  return [
    each('flat', 'reduce', median, () => [
      ...[0, 2, 1030, 40_010, ...more(edgeLengths(2 ** 16))].map((length) => ({ length })),
      ...more([5, 1030, 40_010]).map((length) => ({ length, gaps: true, map: true })),
    ]),
    each('along axes', 'reduce', tail, () => [
      { shape: [3, 70, 5], axis: 1, gaps: true },
      ...more([{ shape: [70, 5] }, { shape: [4, 7, 9], axis: 1, map: true }, { shape: [3, 0] }]),
      ...more([{ shape: [3, 33_001] }, { shape: [2, 32_770, 3], axis: 1, gaps: true, map: true }]),
    ]),
    each('in segments', 'reduce', median, (random) => [
      ...segments(level, random, 3001),
      ...more([{ length: 140_000, offsets: Uint32Array.of(7, 7, 20, 70_000, 139_990) }]),
    ]),
    ...more(Object.keys(PATTERNS)).map(longData),
    ...more([each('by a sample', 'reduce', quantile('i64', 0.2), () => [{ length: SAMPLED, gaps: true }])]),
    ...more([each('by a sample', 'reduce', quantile('f64'), () => [{ length: SAMPLED }])]),
    each('in every direction', 'scan', median, (random) => [
      ...[0, 1000, ...more([1, 32, 33, 1024, 4097])].map((length) => ({ length })),
      { length: 1000, exclusive: true, reverse: true },
      ...more([
        { length: 100, exclusive: true, total: true },
        { shape: [3, 50, 7], axis: 1, gaps: true, map: true },
      ]),
      ...more([{}, { reverse: true }, { exclusive: true }]).flatMap((direction) =>
        segments(level, random, 2003).map((call) => ({ ...call, ...direction })),
      ),
    ]),
    each('small windows', 'pool', median, () => [
      { length: 17_001, window: 5, padding: 'centered' },
      ...more([{ length: 17_001, window: 6, padding: 'causal' as const, gaps: true, minCount: 4 }]),
      ...more([1, 2, 3, 8, 9, 32]).map((window) => ({ length: 17_001, window, gaps: window === 9 })),
      ...more<Call>([
        { length: 17_001, window: 4, dilation: 3, padding: [20, 30], minCount: 2 },
        { shape: [3, 50, 7], axis: 1, window: 6, stride: 4, padding: 'causal', ceil: true, map: true },
        { length: 3, window: 100, padding: 'centered' },
      ]),
    ]),
    each('long windows', 'pool', tail, () => [
      { length: 3001, window: 100, padding: 'causal', gaps: true, minCount: 50 },
      ...more([33, 42, 43, 101, 1001, 9000]).map((window) => ({ length: 9001, window })),
      ...more<Call>([
        { length: 3001, window: 50, dilation: 7, stride: 3, padding: [400, 500] },
        { shape: [2, 400, 3], axis: 1, window: 40, dilation: 2, padding: 'centered', gaps: true, map: true },
        { shape: [5, 300], window: 64, stride: 64, ceil: true },
        { shape: [3, 2500], window: 70, stride: 9, padding: 'centered', ceil: true, gaps: true, map: true },
        { length: 50, window: 40, padding: [3000, 3000] },
        { length: 50, window: 40, dilation: 60, padding: [3000, 3000], stride: 7 },
      ]),
    ]),
    each('2-D windows', 'pool', quantile('u8', 0.5, 'lower'), () => [
      { shape: [20, 31, 3], axis: 0, window: [3, 3], stride: 1, padding: 'centered' },
      ...more<Call>([
        { shape: [2, 20, 31], window: [7, 7], stride: [2, 3] },
        { shape: [2, 20, 31], window: [2, 3], stride: 1, dilation: [3, 2], padding: 'causal' },
        { shape: [1, 20], window: [3, 2], stride: 1, padding: 'centered' },
      ]),
    ]),
    ...more([
      each('2-D windows', 'pool', tail, () => [{ shape: [9, 11], window: [2, 3], stride: 1, map: true, gaps: true }]),
    ]),
    ...atLevel<DType>(
      level,
      ['i64'],
      DTYPES.filter((dtype) => dtype !== 'i64'),
    ).map((dtype) => {
      const method = METHODS[DTYPES.indexOf(dtype) % METHODS.length]!;
      const run = async (trial: Trial): Promise<void> => {
        for (const [turn, [primitive, call]] of EACH_WAY.slice(0, level === 'full' ? undefined : 3).entries()) {
          await check(trial, primitive, quantile(dtype, 0.3, method), { ...call, gaps: turn % 2 === 0 });
        }
      };
      return defineCase(`${dtype} by the method ${method}`, run, 12);
    }),
    ...more(METHODS).map((method) => {
      const run = async (trial: Trial): Promise<void> => {
        for (const q of [0, 0.25, 0.5, 1 / 3, 1])
          await check(trial, 'scan', quantile('f64', q, method), { length: 60 });
      };
      return defineCase(`the method ${method} at every count`, run, 4);
    }),
    activePart('reduce', 40_010, {}),
    ...more([
      activePart('reduce', 500, {}),
      activePart('scan', 500, { reverse: true }),
      activePart('pool', 500, { window: 4, stride: 3, ceil: true }),
      activePart('pool', 500, { window: 40, dilation: 2, padding: 'centered' }),
      activePart('pool', 2500, { window: 40, stride: 3, padding: 'centered' }),
    ]),
    extremes,
    shortfalls,
    ...more([streamed]),
    refusals,
  ];
};
