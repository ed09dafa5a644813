// `map`: lengths, layouts, records and broadcasts. What each operation computes is the matter of `expressions.ts`.
import { checkBroadcast, checkMap } from '../checks/map';
import type { Options, Term } from '../support/api';
import { edgeLengths, randomColumn, randomOffsets, SEGMENT_KINDS } from '../support/data';
import { type DType, makeColumn, valuesOf } from '../support/dtypes';
import { exactly } from '../support/expect';
import { atLevel, defineCase, type Group } from '../support/trial';

export const mapCases: Group = (level) => [
  ...atLevel<DType>(level, ['u32', 'i8'], ['u16', 'i64']).map((dtype) =>
    defineCase(
      `${dtype} across tiles`,
      async (trial) => {
        for (const length of [...edgeLengths(level === 'full' ? 2 ** 14 : 2 ** 10), 70_001])
          await checkMap(trial, dtype, length);
      },
      3,
    ),
  ),
  defineCase('a record of results, each with its dtype', async (trial) => {
    const column = randomColumn(trial.random, 'u32', 5003);
    const word = (i: number): number => column.items[i] as number;
    const split = (x: Term): Options => ({ low: x.to('u8'), high: x.shr(16).to('i16'), whole: x.to('f64') });
    await trial.staged('map to a record', trial.placements(4), async (stage) => {
      const x = await stage.input(column);
      const [low, high, whole] = [
        await stage.outFor('u8', 5003),
        await stage.outFor('i16', 5003),
        await stage.outFor('f64', 5003),
      ];
      const result = (await trial.ctx.map(x, split, low ? { out: { low, high, whole } } : {})) as Options;
      await stage.expect(result.low, exactly(makeColumn('u8', 5003, word)), 'low');
      await stage.expect(result.high, exactly(makeColumn('i16', 5003, (i) => word(i) >>> 16)), 'high');
      await stage.expect(result.whole, exactly(makeColumn('f64', 5003, word)), 'whole');
    });
  }),
  ...atLevel<DType>(level, ['f16'], ['bf16']).map((dtype) =>
    defineCase(`every ${dtype} loads as its f32`, async (trial) => {
      const column = { dtype, items: Uint16Array.from({ length: 2 ** 16 }, (_, bits) => bits) };
      await trial.staged('map to f32', trial.placements(2), async (stage) => {
        const result = await trial.ctx.map(
          await stage.input(column),
          (x: Term) => x.to('f32'),
          stage.dtypeOption(dtype),
        );
        await stage.expect(result, { dtype: 'f32', values: valuesOf(column) });
      });
    }),
  ),
  defineCase(
    'a broadcast along an axis',
    async (trial) => {
      for (const shape of [
        [1, 1],
        [3, 0],
        [3, 9001],
        [9001, 3],
        [129, 65],
        [64, 128],
        [5, 33, 7],
      ]) {
        for (let axis = 0; axis < shape.length; axis++) await checkBroadcast(trial, { shape, axis });
      }
    },
    3,
  ),
  defineCase(
    'a broadcast over segments',
    async (trial) => {
      for (const kind of SEGMENT_KINDS) {
        for (const length of [0, 70, 20_011])
          await checkBroadcast(trial, { offsets: randomOffsets(trial.random, length, kind) });
      }
    },
    2,
  ),
];
