// `compact`, `indices`, `partition` and `runs`.
import { checkFold } from '../checks/fold';
import { checkRuns, checkSelection, gather, positionsWhere, type Selector } from '../checks/selection';
import { indexedChecksum } from '../oracles/own-operators';
import type { Options, Terms } from '../support/api';
import { edgeLengths, isPresent, randomColumn, randomMask, SOME_LENGTHS } from '../support/data';
import { bytesOf, type Column, type DType, DTYPES, isFloat, type Items, makeColumn, newItems } from '../support/dtypes';
import { exactly, expectRejection, expectSame } from '../support/expect';
import type { Random } from '../support/random';
import { atLevel, defineCase, type Group } from '../support/trial';
import { describeElectorate, type Electorate, PATTERN_NAMES, randomVoters } from '../support/voters';

const FLOATS: Electorate = { dtype: 'f32', tested: true };

export function randomKeys(random: Random, dtype: DType, length: number): Column {
  const choices = isFloat(dtype) ? [0, -0, NaN, 1.5, Infinity] : [0, 1, -1, dtype.endsWith('64') ? 2 ** 40 : 77];
  const change = random.pick([1, 0.3, 0.001]);
  let key = random.pick(choices);
  return makeColumn(dtype, length, () => (random.chance(change) ? (key = random.pick(choices)) : key));
}

export const selectionCases: Group = (level) => [
  ...atLevel<[Selector, Electorate]>(
    level,
    [
      ['compact', FLOATS],
      ['indices', { dtype: 'i32', tested: true, masked: true }],
      ['compact', { dtype: 'u8' }],
      ['compact', { dtype: 'f64', masked: true }],
      ['partition', { dtype: 'i16', tested: true }],
    ],
    [
      ...DTYPES.map((dtype): [Selector, Electorate] => ['compact', { dtype, tested: true, masked: true }]),
      ['indices', { dtype: 'u8' }],
      ['indices', { dtype: 'u64', masked: true }],
      ['partition', FLOATS],
      ['partition', { dtype: 'i64', tested: true }],
      ['partition', { dtype: 'f16', tested: true }],
    ],
  ).map(([selector, electorate]) =>
    defineCase(
      `${selector} of ${describeElectorate(electorate)}`,
      async (trial) => {
        for (const length of [0, 1, 33, 1031, 20_011]) {
          for (const pattern of PATTERN_NAMES) {
            await checkSelection(trial, selector, randomVoters(trial.random, electorate, length, pattern));
          }
        }
      },
      2,
    ),
  ),
  defineCase(
    'compact across tiles',
    async (trial) => {
      for (const length of level === 'full' ? edgeLengths(2 ** 20) : [...edgeLengths(2 ** 14), 600_011]) {
        await checkSelection(trial, 'compact', randomVoters(trial.random, FLOATS, length, 'half'));
      }
    },
    14,
  ),
  defineCase('too short an out is an error, and nothing is written past it', async (trial) => {
    const { column, test } = randomVoters(trial.random, FLOATS, 20_000, 'all');
    for (const room of [0, 1, 19_999]) {
      await trial.staged(`room for ${room}`, trial.placements(3), async (stage) => {
        const call = trial.ctx.compact(await stage.input(column), test, { out: await stage.output('f32', room) });
        await expectRejection(call, 'invalid-argument', 'out');
      });
    }
  }),
  defineCase('a record is compacted column by column', async (trial) => {
    const [level8, time] = [randomColumn(trial.random, 'i8', 9001), randomColumn(trial.random, 'f64', 9001)];
    const kept = positionsWhere(9001, (i) => level8.items[i]! < 0 && time.items[i]! > 0);
    await trial.staged('compact of { level, time }', trial.placements(3), async (stage) => {
      const input = { level: await stage.input(level8), time: await stage.input(time) };
      const test = (v: Terms<'level' | 'time'>): unknown => v.level.lt(0).and(v.time.gt(0));
      const result = (await trial.ctx.compact(input, test)) as Options;
      await stage.expect(result.level, exactly(gather(level8, kept)), 'level');
      await stage.expect(result.time, exactly(gather(time, kept)), 'time');
    });
  }),
  ...atLevel<DType>(level, ['f64'], ['f32', 'f16', 'bf16']).map((dtype) =>
    defineCase(`every bit of ${dtype} is kept, in NaNs too`, async (trial) => {
      const column = { dtype, items: newItems(dtype, 3000) };
      const bytes = bytesOf(column.items);
      bytes.forEach((_, i) => (bytes[i] = trial.random.pick([0, 0x7f, 0xff, 0xf1, 0x80])));
      const mask = randomMask(trial.random, 3000, 0.5);
      const size = bytes.length / 3000;
      await trial.staged('compact by a mask', trial.placements(2), async (stage) => {
        const options = { ...stage.dtypeOption(dtype), mask: await stage.words(mask) };
        const result = await stage.fetch(await trial.ctx.compact(await stage.input(column), options), dtype);
        const wanted = bytes.filter((_, i) => isPresent(mask, Math.floor(i / size)));
        expectSame(bytesOf(result as Items), wanted, 'the bytes');
      });
    }),
  ),
  ...atLevel<DType>(level, ['f32'], ['u8', 'i32', 'u64', 'f64', 'bf16']).map((dtype) =>
    defineCase(`runs of ${dtype}`, async (trial) => {
      for (const length of SOME_LENGTHS)
        await checkRuns(trial, randomKeys(trial.random, dtype, length), trial.placements(2));
    }),
  ),
  defineCase('with skipNaN and no test, a selection keeps zeros', async ({ ctx }) => {
    const x = Float32Array.of(1, 0, NaN, -0);
    expectSame(await ctx.compact(x, { skipNaN: true }), Float32Array.of(1, 0, -0));
    expectSame(await ctx.indices(x, { skipNaN: true }), Uint32Array.of(0, 1, 3));
  }),
  defineCase('the offsets of runs reduce by key', async (trial) => {
    const { offsets } = (await trial.ctx.runs(randomKeys(trial.random, 'f32', 9001).items)) as { offsets: Uint32Array };
    await checkFold(trial, 'reduce', indexedChecksum, { length: 9001, offsets });
  }),
];
