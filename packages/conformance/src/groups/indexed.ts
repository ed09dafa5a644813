// `gather`, `scatter`, `shift` and `searchSorted`.
import type { DeviceArray, Options } from '../support/api';
import { isPresent, randomColumn, randomMask, randomOffsets } from '../support/data';
import {
  type Column,
  columnOf,
  type DType,
  DTYPES,
  isFloat,
  makeColumn,
  NO_INDEX,
  rangeOf,
  type Value,
  valuesOf,
} from '../support/dtypes';
import { exactly, expectRejection, expectSame, show } from '../support/expect';
import { type Arrangement, arrangementOptions, awkwardColumn, expectBits, linesOf, take } from '../support/moves';
import type { Random } from '../support/random';
import { atLevel, defineCase, type Group, type Trial } from '../support/trial';

const FILL = 7;

/** One in ten is "none". */
function randomIndices(random: Random, count: number, limit: number): Int32Array {
  return Int32Array.from({ length: count }, () => (!limit || random.chance(0.1) ? -1 : random.below(limit)));
}

const placesOf = (indices: Int32Array): (number | undefined)[] =>
  Array.from(indices, (at) => (at < 0 ? undefined : at));

async function checkGather(trial: Trial, dtype: DType, shape: number[], axis: number, count: number): Promise<void> {
  const length = shape.reduce((all, size) => all * size);
  const column = awkwardColumn(trial.random, dtype, length);
  const indices = randomIndices(trial.random, count, shape[axis]!);
  const resultShape = shape.map((size, at) => (at === axis ? count : size));
  const [lines, places] = [linesOf(length, { shape, axis }), [] as (number | undefined)[]];
  linesOf(0, { shape: resultShape, axis }).forEach((line, at) =>
    line.forEach((place, k) => (places[place] = lines[at]![indices[k]!])),
  );
  await trial.staged(`${count} of ${show(shape)} along ${axis}`, trial.placements(2), async (stage) => {
    const listed = await stage.words(count & 1 ? indices : Uint32Array.from(indices));
    const options = {
      ...stage.dtypeOption(dtype),
      shape,
      axis,
      fill: FILL,
      out: await stage.outFor(dtype, places.length),
    };
    await expectBits(
      stage,
      await trial.ctx.gather(await stage.input(column), listed, options),
      take(column, places, FILL),
    );
  });
}

async function checkScatter(trial: Trial, dtype: DType, count: number, length: number, masked: boolean): Promise<void> {
  const { random, ctx } = trial;
  const both = awkwardColumn(random, dtype, count + length);
  const [column, held] = [both.items.subarray(0, count), both.items.subarray(count)];
  const [indices, mask] = [randomIndices(random, count, length), masked ? randomMask(random, count) : undefined];
  await trial.staged(`${count} into ${length}`, trial.placements(3), async (stage) => {
    const out = stage.placement.out === 'new' ? undefined : await stage.input({ dtype, items: held });
    if (out) stage.allow(out, length);
    const winners = Array.from({ length }, (_, place) => (out ? count + place : undefined));
    indices.forEach((place, i) => place >= 0 && isPresent(mask, i) && (winners[place] = i));
    const options = { ...stage.dtypeOption(dtype), mask: await stage.words(mask), ...(out ? { out } : { length }) };
    const result = await ctx.scatter(await stage.input({ dtype, items: column }), await stage.words(indices), options);
    await expectBits(stage, result, take(both, winners));
  });
}

async function checkShift(trial: Trial, dtype: DType, length: number, arrangement: Arrangement): Promise<void> {
  const column = awkwardColumn(trial.random, dtype, length);
  for (const steps of [0, 1, -2, 40, -(2 ** 40)]) {
    const places = Array<number | undefined>(length).fill(undefined);
    for (const line of linesOf(length, arrangement)) line.forEach((place, k) => (places[place] = line[k - steps]));
    await trial.staged(`${steps} steps in ${length} items ${show(arrangement)}`, trial.placements(1), async (stage) => {
      const options = { ...stage.dtypeOption(dtype), ...(await arrangementOptions(stage, arrangement)), fill: FILL };
      const result = await trial.ctx.shift(await stage.input(column), steps, {
        ...options,
        out: await stage.outFor(dtype, length),
      });
      await expectBits(stage, result, take(column, places, FILL));
    });
  }
}

/** Values at which a conversion between two dtypes rounds, wraps or saturates. */
function borderValues(dtype: DType): Value[] {
  const powers = [0, 7, 8, 15, 16, 24, 31, 32, 53, 63, 64].map((power) => 2n ** BigInt(power));
  const integers = powers.flatMap((power) => [power - 1n, power, power + 1n]).flatMap((value) => [value, -value]);
  if (isFloat(dtype)) {
    return [
      ...integers.map(Number),
      -0,
      0.1,
      Math.fround(0.1),
      2.5,
      -0.5,
      5e-324,
      -1e-40,
      1e39,
      Infinity,
      -Infinity,
      NaN,
    ];
  }
  const [lowest, highest] = rangeOf(dtype);
  return integers.filter((value) => value >= lowest && value <= highest);
}

const isBelow = (a: Value, b: Value): boolean => a < b || (Number.isNaN(b) && !Number.isNaN(a));

async function checkSearch(trial: Trial, unsorted: Column, needles: Column, sides = ['left', 'right']): Promise<void> {
  const values = valuesOf(unsorted);
  const order = Array.from(values, (_, at) => at).sort(
    (a, b) => +isBelow(values[b]!, values[a]!) - +isBelow(values[a]!, values[b]!),
  );
  const sorted = take(unsorted, order);
  const items = [...valuesOf(sorted)];
  for (const side of sides) {
    const counts = [...valuesOf(needles)].map(
      (needle) => items.filter((item) => (side === 'left' ? isBelow(item, needle) : !isBelow(needle, item))).length,
    );
    await trial.staged(`${side} in ${items.length} items`, trial.placements(1), async (stage) => {
      const options = { ...stage.dtypeOption(sorted.dtype), side, out: await stage.outFor('u32', counts.length) };
      const result = await trial.ctx.searchSorted(await stage.input(sorted), await stage.input(needles), options);
      await stage.expect(result, exactly(columnOf('u32', counts)));
    });
  }
}

const faults = defineCase(
  'an index out of range, a missing fill and a haystack that falls are errors',
  async (trial) => {
    const { ctx } = trial;
    const column = randomColumn(trial.random, 'i32', 3000);
    await trial.staged(
      'bad indices',
      [...trial.placements(1, 'host'), ...trial.placements(1, 'device')],
      async (stage) => {
        const x = await stage.input(column);
        for (const bad of [3000, -2, -(2 ** 31)]) {
          const indices = await stage.words(Int32Array.from({ length: 3000 }, (_, i) => (i === 2077 ? bad : i)));
          await expectRejection(
            ctx.gather(x, indices, { out: await stage.output('i32', 3000) }),
            'invalid-argument',
            `${bad}`,
          );
          await expectRejection(
            ctx.scatter(x, indices, { out: await stage.output('i32', 3000) }),
            'invalid-argument',
            `${bad}`,
          );
        }
        await expectRejection(
          ctx.gather(x, await stage.words(Uint32Array.of(1, NO_INDEX))),
          'invalid-argument',
          'fill',
        );
        await expectRejection(ctx.scatter(x.subarray(0, 1), [0], { length: 0 }), 'invalid-argument', 'indices');
        await expectRejection(ctx.shift(x, 1), 'invalid-argument', 'fill');
        await expectRejection(ctx.shift(x, 1, { offsets: [0, 5, 3000] }), 'invalid-argument', 'fill');
        const dips = await stage.input(makeColumn('f32', 3000, (i) => (i === 1500 ? NaN : i === 2500 ? 0 : i)));
        await expectRejection(ctx.searchSorted(dips, dips.subarray(0, 1)), 'invalid-argument', 'sorted[1501]');
      },
    );
    expectSame(await ctx.gather(Int32Array.of(4, 5), [1]), Int32Array.of(5));
  },
  5,
);

const activeParts = defineCase(
  'activeLength ends the indices, the items and the needles',
  async (trial) => {
    const { ctx } = trial;
    await trial.staged('an active length of 3', trial.placements(1, 'device'), async (stage) => {
      const x = await stage.input(columnOf('f32', [10, 20, 30, 40, 50]));
      const indices = await stage.words(Uint32Array.of(4, 0, 4, 99, 1));
      const activeLength = await stage.words(Uint32Array.of(3));
      const calls: [name: 'gather' | 'scatter' | 'shift' | 'searchSorted', second: unknown, DType, number[]][] = [
        ['gather', indices, 'f32', [50, 10, 50, 9, 9]],
        ['scatter', indices, 'f32', [20, 9, 9, 9, 30]],
        ['shift', -1, 'f32', [20, 30, NaN, 9, 9]],
        ['searchSorted', x, 'u32', [0, 1, 2, 9, 9]],
      ];
      for (const [name, second, dtype, wanted] of calls) {
        const out = (await stage.input(makeColumn(dtype, 5, () => 9))) as DeviceArray;
        stage.allow(out, 5);
        await ctx[name](x, second, { out, activeLength });
        await stage.expect(out, exactly(columnOf(dtype, wanted)), name);
      }
    });
  },
  5,
);

export const indexedCases: Group = (level) => [
  ...atLevel<DType>(level, ['f32', 'i8'], ['u16', 'bf16', 'i64', 'f64']).flatMap((dtype) => [
    defineCase(
      `gather of ${dtype}`,
      async (trial) => {
        for (const [length, count] of [
          [0, 3],
          [1, 0],
          [700, 9001],
          [9001, 34],
        ] as const) {
          await checkGather(trial, dtype, [length], 0, count);
        }
        for (const axis of [0, 1, 2]) await checkGather(trial, dtype, [5, 31, 7], axis, 12 + axis);
      },
      2,
    ),
    defineCase(
      `scatter of ${dtype}: the last of equal indices wins`,
      async (trial) => {
        for (const [count, length] of [
          [0, 5],
          [4, 0],
          [9001, 13],
          [5000, 5000],
          [300, 9001],
        ] as const) {
          await checkScatter(trial, dtype, count, length, dtype === 'i8');
        }
      },
      4,
    ),
    defineCase(
      `shift of ${dtype}`,
      async (trial) => {
        for (const length of [0, 1, 4099]) await checkShift(trial, dtype, length, {});
        for (const axis of [0, 1, 2]) await checkShift(trial, dtype, 3 * 45 * 7, { shape: [3, 45, 7], axis });
        for (const offsets of [randomOffsets(trial.random, 3001, 'power law', true), Uint32Array.of(9)]) {
          await checkShift(trial, dtype, 3001, { offsets });
        }
      },
      4,
    ),
  ]),
  defineCase('a record moves column by column, each with its own fill', async (trial) => {
    const [a, b] = [awkwardColumn(trial.random, 'i8', 500), awkwardColumn(trial.random, 'f32', 500)];
    const indices = randomIndices(trial.random, 800, 500);
    await trial.staged('gather of { a, b }', trial.placements(2), async (stage) => {
      const x = { a: await stage.input(a), b: await stage.input(b) };
      const result = (await trial.ctx.gather(x, await stage.words(indices), { fill: { a: -3 } })) as Options;
      await expectBits(stage, result.a, take(a, placesOf(indices), -3), 'a');
      await stage.expect(result.b, exactly(take(b, placesOf(indices), NaN)), 'b');
    });
  }),
  defineCase(
    'indices, items and needles that are longer than a view go in pieces',
    async (trial) => {
      const cramped = trial.cramped();
      await checkGather(cramped, 'f32', [700], 0, 20_011);
      await checkScatter(cramped, 'f32', 20_011, 700, false);
      await checkShift(cramped, 'f32', 20_010, { shape: [10, 2001] });
      await checkSearch(cramped, randomColumn(trial.random, 'f32', 9), randomColumn(trial.random, 'f32', 20_011), [
        'left',
      ]);
      await expectRejection(cramped.ctx.gather(new Float32Array(20_011), [0]), 'unsupported', '32768 bytes');
    },
    8,
  ),
  ...atLevel(level, [0, 15, 300], [1, 2, 16, 255, 256, 70_001]).map((length) =>
    defineCase(`searchSorted in ${length} items`, (trial) =>
      checkSearch(trial, awkwardColumn(trial.random, 'f32', length), awkwardColumn(trial.random, 'f32', 301)),
    ),
  ),
  ...atLevel<[DType, DType]>(
    level,
    [
      ['i32', 'f32'],
      ['f32', 'i64'],
    ],
    DTYPES.flatMap((own) =>
      (['i32', 'u32', 'i64', 'u64', 'f32', 'f64'] as const).map((other): [DType, DType] => [own, other]),
    ).filter((pair) => !['i32,f32', 'f32,i64'].includes(`${pair}`)),
  ).map(([own, other]) =>
    defineCase(
      `searchSorted compares ${own} with ${other} exactly`,
      (trial) => checkSearch(trial, columnOf(own, borderValues(own)), columnOf(other, borderValues(other))),
      3,
    ),
  ),
  faults,
  activeParts,
];
