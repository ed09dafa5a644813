// `groups` in `reduce`, `scan` and `shift`, and `ctx.group`.
import { checkFold, type FoldCall } from '../checks/fold';
import { builtIn, builtInsOf } from '../oracles/built-ins';
import { expectedFold, type Primitive } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum, ledger, wideChecksum } from '../oracles/own-operators';
import { partsOf } from '../oracles/parts';
import { quantile } from '../oracles/quantiles';
import { type DeviceArray, ops } from '../support/api';
import { isPresent, randomColumn, randomMask } from '../support/data';
import {
  bytesOf,
  type Column,
  type DType,
  DTYPES,
  makeColumn,
  NO_INDEX,
  type Value,
  valuesOf,
} from '../support/dtypes';
import { exactly, expectItems, expectRejection, expectSame } from '../support/expect';
import { ALL_SPREADS, randomGroups } from '../support/keys';
import { awkwardColumn } from '../support/moves';
import type { Random } from '../support/random';
import { atLevel, type Case, defineCase, defineIndexedSteps, type Group, type Trial } from '../support/trial';

type Calls = (random: Random) => FoldCall[];

function each(name: string, primitive: Primitive, subject: Subject, calls: Calls, cramped = false): Case {
  const run = async (trial: Trial): Promise<void> => {
    for (const call of calls(trial.random)) {
      const placements = trial.placements(1, cramped ? 'host' : undefined);
      await checkFold(cramped ? trial.cramped() : trial, primitive, subject, { placements, ...call });
    }
  };
  return defineCase(`${primitive}, ${subject.name}, ${name}`, run, 5);
}

function grouped(random: Random, length: number, count: number, recipe?: Parameters<typeof randomGroups>[3]): FoldCall {
  return { length, groups: randomGroups(random, length, count, recipe) };
}

const withGaps = (random: Random, length: number, count: number): FoldCall => ({
  ...grouped(random, length, count, { dtype: 'i32', none: 0.1 }),
  groupCount: count + 2,
  mask: randomMask(random, length, 0.8),
  skipNaN: true,
});

function repeats(length: number, runs: number): Case {
  return defineCase('floats give the same bits each time, and stay accurate', async ({ ctx, random }) => {
    const x = await ctx.upload(randomColumn(random, 'f32', length).items);
    for (const count of [5, 3000]) {
      const groups = await ctx.upload(randomGroups(random, length, count, { spread: 'zipf' }).items);
      const sums = async (): Promise<Uint8Array> =>
        bytesOf(await ((await ctx.reduce(x, ops.sum(), { groups })) as DeviceArray).read());
      const first = await sums();
      for (let run = 2; run <= runs; run++) expectSame(await sums(), first, `run ${run}`);
    }
    const tenths = await ctx.reduce(new Float32Array(length).fill(0.1), ops.sum(), { groups: new Uint8Array(length) });
    expectItems(tenths, { dtype: 'f32', values: Float64Array.of(length / 10), bounds: Float64Array.of(length / 1e6) });
  });
}

const strays = defineCase(
  'a group out of range is an error that gives its index',
  async (trial) => {
    for (const { ctx, place } of trial.routes()) {
      const [x, numbers] = [new Float32Array(20_011), new Int32Array(20_011).fill(3)];
      [numbers[9000], numbers[15_000]] = [-2, 4];
      const [items, groups] = [await place(x), await place(numbers)];
      for (const groupCount of [4, undefined]) {
        await expectRejection(ctx.reduce(items, ops.sum(), { groups, groupCount }), 'invalid-argument', 'groups[9000]');
      }
      await expectRejection(ctx.scan(items, ops.sum(), { groups }), 'invalid-argument', 'groups[9000]');
      await expectRejection(ctx.shift(items, 1, { groups, groupCount: 3 }), 'invalid-argument', 'groups[0]');
      await expectRejection(ctx.reduce(items, ops.sum(), { groups, groupCount: 0 }), 'invalid-argument', 'groups[0]');
    }
    await expectRejection(trial.ctx.reduce([1], ops.sum(), { groups: [2 ** 31] }), 'invalid-argument', 'ctx.group');
  },
  4,
);

const refusals = defineCase('arguments that do not fit are refused', async ({ ctx }) => {
  const [x, groups] = [Float32Array.of(1, 2), Uint8Array.of(0, 1)];
  for (const [options, mention] of [
    [{ groups: Uint8Array.of(0) }, 'each item a group'],
    [{ groups: x }, 'ctx.group'],
    [{ groups: BigInt64Array.of(0n, 1n) }, 'ctx.group'],
    [{ groups: [0, 0.5] }, 'groups[1]'],
    [{ groups, offsets: [0, 2] }, 'offsets'],
    [{ groups, shape: [2] }, 'shape'],
    [{ groupCount: 2 }, 'groups'],
    [{ groups, groupCount: 2 ** 28 + 1 }, 'groupCount'],
    [{ groups, groupCount: 2, out: new Float32Array(3) }, 'out'],
  ] as const) {
    await expectRejection(ctx.reduce(x, ops.sum(), options), 'invalid-argument', mention);
  }
  await expectRejection(ctx.scan(x, ops.sum(), { groups, exclusive: true, total: true }), 'invalid-argument', 'total');
  await expectRejection(ctx.reduce(x, ops.sum({ exact: true }), { groups }), 'unsupported', 'groups');
  const [onDevice, numbers, out] = [await ctx.upload(x), await ctx.upload(groups), await ctx.alloc('f32', 2)];
  await expectRejection(
    ctx.prepare('scan', onDevice, ops.sum(), { groups: numbers, out }),
    'invalid-argument',
    'groupCount',
  );
});

const overflows = defineCase('only results overflow', async ({ ctx }) => {
  const [x, sum] = [Int32Array.of(2 ** 30, 2 ** 30, 2 ** 30, 2 ** 30), ops.sum({ as: 'i32' })];
  await expectRejection(ctx.reduce(x, sum, { groups: [0, 1, 1, 2] }), 'overflow');
  await expectRejection(ctx.scan(x, sum, { groups: [0, 1, 1, 2] }), 'overflow');
  const scanned = await ctx.scan(x, sum, { groups: [0, -1, 0, -1], exclusive: true, fill: 9 });
  expectSame(scanned, Int32Array.of(0, 9, 2 ** 30, 9));
});

function prepared(primitive: 'reduce' | 'scan'): Case {
  return defineIndexedSteps(
    `a prepared ${primitive} follows its groups and its active length`,
    async ({ ctx, random }) => {
      const [length, groupCount] = [5003, 40];
      const column = randomColumn(random, 'u32', length);
      const [x, groups] = [await ctx.upload(column.items), await ctx.alloc('i16', length)];
      const [out, activeLength] = [
        await ctx.alloc('u32', primitive === 'scan' ? length : groupCount),
        await ctx.alloc('u32', 1),
      ];
      const step = await ctx.prepare(primitive, x, checksum.operator, { groups, groupCount, out, activeLength });
      for (const active of [length, 70, 0]) {
        const numbers = randomGroups(random, length, groupCount, { dtype: 'i16' });
        // What lies beyond the active length is no fault.
        if (active < length) numbers.items[active] = 999;
        await Promise.all([groups.write(numbers.items), activeLength.write(Uint32Array.of(active))]);
        const before = await out.read();
        step.run();
        const head = ({ dtype, items }: Column): Column => ({ dtype, items: items.subarray(0, active) });
        const wanted = expectedFold(primitive, checksum, [head(column)], { groups: head(numbers), groupCount })[0]!;
        const [got, filled] = [await out.read(), wanted.values.length];
        expectItems(got.subarray(0, filled), wanted, `with ${active} active, out`);
        expectSame(got.subarray(filled), before.subarray(filled), `with ${active} active, the rest of out`);
      }
      await activeLength.write(Uint32Array.of(length));
      step.run();
      await expectRejection(ctx.sync(), 'invalid-argument', 'groups[0]');
      step.dispose();
    },
    5,
  );
}

function shifts(dtype: DType, cramped: boolean): Case {
  const run = async (whole: Trial): Promise<void> => {
    const trial = cramped ? whole.cramped() : whole;
    const length = 20_011;
    const [column, groups] = [
      randomColumn(trial.random, dtype, length),
      randomGroups(trial.random, length, 700, { none: 0.05 }),
    ];
    const [values, parts] = [valuesOf(column), partsOf({ groups }, length)];
    for (const steps of [1, -3, 0, 2 ** 40]) {
      const moved = new Map(parts.flatMap(({ positions }) => positions.map((own, k) => [own, positions[k - steps]])));
      const wanted = makeColumn(dtype, length, (i) => values[moved.get(i) ?? -1] ?? 7);
      await trial.staged(`by ${steps}`, trial.placements(1, cramped ? 'host' : undefined), async (stage) => {
        const [x, out] = [await stage.input(column), await stage.outFor(dtype, length)];
        const options = { groups: await stage.input(groups), fill: 7, out, ...stage.dtypeOption(dtype) };
        await stage.expect(await trial.ctx.shift(x, steps, options), exactly(wanted));
      });
    }
    await expectRejection(
      trial.ctx.shift(new Int32Array(length), 1, { groups: groups.items }),
      'invalid-argument',
      'fill',
    );
  };
  return defineCase(`shift of ${dtype}${cramped ? ', longer than the device' : ''}`, run, 4);
}

/** NaN is above all, and the zeros are one. */
const compare = (a: Value, b: Value): number =>
  Number(a > b || (a !== a && b === b)) - Number(a < b || (b !== b && a === a));

function numbering(dtypes: readonly DType[], length: number, gaps: boolean): Case {
  const run = async (trial: Trial): Promise<void> => {
    const { random } = trial;
    const columns = dtypes.map((dtype) => {
      const choices = valuesOf(awkwardColumn(random, dtype, dtypes.length > 1 ? 12 : 300, true));
      return makeColumn(dtype, length, () => choices[random.below(choices.length)]!);
    });
    const [fields, mask] = [columns.map(valuesOf), gaps ? randomMask(random, length, 0.8) : undefined];
    const byKey = (a: number, b: number): number =>
      fields.reduce((order, field) => order || compare(field[a]!, field[b]!), 0);
    const isKept = (i: number): boolean =>
      isPresent(mask, i) && !(gaps && fields.some((field) => Number.isNaN(field[i])));
    const [firsts, groups] = [[] as number[], new Uint32Array(length).fill(NO_INDEX)];
    for (const i of [...groups.keys()].filter(isKept).sort(byKey)) {
      if (!firsts.length || byKey(firsts.at(-1)!, i)) firsts.push(i);
      groups[i] = firsts.length - 1;
    }
    await trial.staged('group', trial.placements(2), async (stage) => {
      const keys: Record<string, unknown> = {};
      for (const [field, column] of columns.entries()) keys[`key${field}`] = await stage.input(column);
      const options = { mask: await stage.words(mask), skipNaN: gaps, ...stage.dtypeOption(dtypes[0]!) };
      const got = (await trial.ctx.group(keys, options)) as { keys: typeof keys; groups: unknown };
      await stage.expect(got.groups, { dtype: 'u32', values: groups }, 'groups');
      for (const [field, dtype] of dtypes.entries()) {
        const key = (k: number): Value => (fields[field]![firsts[k]!] === 0 ? 0 : fields[field]![firsts[k]!]!);
        await stage.expect(got.keys[`key${field}`], exactly(makeColumn(dtype, firsts.length, key)), `key${field}`);
      }
    });
  };
  return defineCase(`group numbers ${length} keys of ${dtypes.join(', ')}${gaps ? ' with gaps' : ''}`, run, 6);
}

const preparedNumbering = defineIndexedSteps(
  'a prepared group writes the keys that fit, and their count',
  async ({ ctx }) => {
    const x = await ctx.upload(Int32Array.of(7, -2, 7, 5, 9, -8));
    const [keys, groups, outCount] = [await ctx.alloc('i32', 3), await ctx.alloc('u32', 6), await ctx.alloc('u32', 1)];
    const step = await ctx.prepare('group', x, { out: { keys, groups }, outCount, activeLength: 5 });
    step.run();
    const wanted = [Int32Array.of(-2, 5, 7), Uint32Array.of(2, 0, 2, 1, 3, 0), Uint32Array.of(4)];
    expectSame(await Promise.all([keys.read(), groups.read(), outCount.read()]), wanted);
    step.dispose();
    await expectRejection(ctx.group(x, { out: { keys, groups } }), 'invalid-argument', 'out.keys');
  },
  5,
);

export const byGroupCases: Group = (level) => {
  const more = <Item>(items: readonly Item[]): Item[] => atLevel(level, [], items);
  const counts = [1, 100, 30_000, ...more([2, 255, 256, 257, 4096])];
  const anyCount: Calls = (random) =>
    counts.map((count, turn) => grouped(random, 20_011, count, { spread: ALL_SPREADS[turn % 4] }));
  const few: Calls = (random) => [withGaps(random, 3001, 37), ...more([grouped(random, 9001, 5000)])];
  const long: Calls = (random) => [withGaps(random, 70_001, 50), grouped(random, 20_011, 3000, { spread: 'lopsided' })];
  const mean = builtIn('mean', 'f32');
  return [
    ...(['reduce', 'scan'] as const).flatMap((primitive) => [
      each('in few or many groups', primitive, checksum, anyCount),
      each('with gaps', primitive, builtIn('argmax', 'f32'), few),
      each('of no items, or none in a group', primitive, mean, (random) => [
        { ...grouped(random, 0, 0), groupCount: 3 },
        grouped(random, 0, 0),
        grouped(random, 9, 1, { none: 1 }),
      ]),
      each('longer than the device', primitive, indexedChecksum, long, true),
      prepared(primitive),
      ...more([
        indexedChecksum,
        wideChecksum,
        ledger,
        quantile('f64', 0.3),
        ...builtInsOf('f32'),
        ...builtInsOf('i16'),
      ]).map((subject) => each('by groups', primitive, subject, few)),
      ...more([each('longer than the device', primitive, mean, long, true)]),
    ]),
    each('by narrow groups', 'reduce', builtIn('sum', 'f32'), (random) =>
      atLevel<DType>(level, ['i8', 'u16'], ['u8', 'i16']).map((dtype) =>
        grouped(random, 3001, dtype === 'u8' ? 256 : 100, { dtype, none: dtype[0] === 'i' ? 0.1 : 0 }),
      ),
    ),
    each('in groups longer than any chain', 'reduce', builtIn('std', 'f32'), (random) => [withGaps(random, 9001, 3)]),
    each('in groups longer than any chain', 'scan', builtIn('variance', 'f32'), (random) => [
      withGaps(random, 3001, 2),
      ...more([{ ...withGaps(random, 40_001, 3), exclusive: true, reverse: true }]),
    ]),
    each('with minCount', 'reduce', builtIn('max', 'i32'), (random) => [{ ...grouped(random, 500, 90), minCount: 5 }]),
    each('of many groups', 'reduce', builtIn('count', 'u8'), (random) => [grouped(random, 50_001, 70_000)]),
    each('in groups', 'reduce', quantile('f32'), few),
    each('in every direction', 'scan', indexedChecksum, (random) =>
      [{ exclusive: true, reverse: true }, ...more([{ exclusive: true }, { reverse: true }])].map((direction) => ({
        ...withGaps(random, 3001, 20),
        ...direction,
      })),
    ),
    level === 'full' ? repeats(600_001, 20) : repeats(40_001, 3),
    strays,
    refusals,
    overflows,
    shifts('f64', false),
    shifts('u8', true),
    ...more(['i8', 'f16', 'u32'] as const).map((dtype) => shifts(dtype, false)),
    numbering(['f32'], 5003, false),
    numbering(['u8', 'i64', 'f32'], 3001, true),
    ...more(DTYPES).map((dtype) => numbering([dtype], 20_011, true)),
    ...more([0, 1]).map((length) => numbering(['i16', 'f64'], length, false)),
    preparedNumbering,
  ];
};
