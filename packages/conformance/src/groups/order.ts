// `sort`, `argsort` and `topK`.
import { checkArgsort, checkSort, checkTopK, type OrderOptions } from '../checks/order';
import type { Options, Terms } from '../support/api';
import { edgeLengths, randomColumn, randomMask, randomOffsets, SEGMENT_KINDS } from '../support/data';
import { type Column, type DType, DTYPES, makeColumn } from '../support/dtypes';
import { exactly, expectRejection, expectSame } from '../support/expect';
import { awkwardColumn } from '../support/moves';
import type { Random } from '../support/random';
import { atLevel, defineCase, type Group, type Level } from '../support/trial';

const PATTERNS: Record<string, (random: Random, length: number) => Column> = {
  equal: (_, length) => makeColumn('f32', length, () => 2.5),
  rising: (_, length) => makeColumn('f32', length, (i) => i - 100),
  falling: (_, length) => makeColumn('f32', length, (i) => 100 - i),
  'of few values': (random, length) => makeColumn('f32', length, () => random.below(3)),
  'apart only in their lowest bits': (random, length) =>
    makeColumn('f32', length, () => 1 + random.below(200) * 2 ** -23),
};

function arrangements(level: Level, random: Random): [length: number, OrderOptions][] {
  const kinds = level === 'full' ? SEGMENT_KINDS : (['power law', 'huge among tiny'] as const);
  const length = level === 'full' ? 40_009 : 3001;
  return [
    ...atLevel(
      level,
      [
        [70, 5],
        [3, 700],
      ],
      [
        [300, 32],
        [40, 33],
        [9, 1024],
        [3, 9001],
      ],
    ).map((shape): [number, OrderOptions] => [shape[0]! * shape[1]!, { shape }]),
    [3 * 50 * 7, { shape: [3, 50, 7], axis: 1 }],
    ...kinds.map((kind, turn): [number, OrderOptions] => [
      length,
      { offsets: randomOffsets(random, length, kind, turn % 2 === 0) },
    ]),
    [9, { offsets: Uint32Array.of(4) }],
    [0, { offsets: Uint32Array.of(0, 0) }],
  ];
}

const fewValues = (random: Random, dtype: DType, length: number): Column =>
  makeColumn(dtype, length, () => random.below(4) - 1);

const refusals = defineCase('a sort that cannot be done leaves its input whole', async (trial) => {
  const column = randomColumn(trial.random, 'f32', 20_011);
  const cramped = trial.cramped();
  await cramped.staged(
    'more than a view',
    [...trial.placements(1, 'host'), ...trial.placements(1, 'device')],
    async (stage) => {
      const x = await stage.input(column);
      await expectRejection(cramped.ctx.sort(x, { out: x }), 'unsupported', '20011 items');
      await expectRejection(cramped.ctx.topK(x, { k: 1 }), 'unsupported', '20011 items');
    },
  );
  await trial.staged('offsets that fall', trial.placements(1, 'device'), async (stage) => {
    const [x, offsets] = [await stage.input(column), await stage.words(Uint32Array.of(0, 9000, 50, 2 ** 31))];
    await expectRejection(trial.ctx.sort(x, { offsets, out: x }), 'invalid-argument', 'offsets');
    const out = await stage.output('u32', 20_011);
    await expectRejection(trial.ctx.argsort(x, { offsets, out }), 'invalid-argument', 'offsets');
  });
});

export const orderCases: Group = (level) => [
  ...atLevel<DType>(
    level,
    ['f32', 'i8'],
    DTYPES.filter((dtype) => dtype !== 'f32' && dtype !== 'i8'),
  ).map((dtype) =>
    defineCase(
      `${dtype} with ties, signed zeros and NaN payloads`,
      async (trial) => {
        for (const length of atLevel(level, [0, 1, 1031], [2, 33, 20_011])) {
          const keys = [awkwardColumn(trial.random, dtype, length)];
          await checkSort(trial, keys);
          await checkArgsort(trial, keys, { descending: true });
          if (level === 'quick') continue;
          await checkSort(trial, keys, { descending: true }, [randomColumn(trial.random, 'f32', length)]);
          await checkArgsort(trial, keys, { mask: randomMask(trial.random, length), skipNaN: true });
        }
      },
      5,
    ),
  ),
  defineCase(
    'sort across tiles',
    async (trial) => {
      const lengths = level === 'full' ? edgeLengths(2 ** 18) : [255, 256, 257, 4095, 4096, 4097, 20_011];
      for (const length of lengths) {
        const keys = [awkwardColumn(trial.random, 'f32', length)];
        await (length & 1 ? checkSort(trial, keys) : checkArgsort(trial, keys, { descending: true }));
      }
    },
    10,
  ),
  ...atLevel(
    level,
    ['of few values'],
    Object.keys(PATTERNS).filter((name) => name !== 'of few values'),
  ).map((name) =>
    defineCase(
      `keys that are ${name}`,
      async (trial) => {
        const keys = [PATTERNS[name]!(trial.random, level === 'full' ? 70_001 : 9001)];
        await checkArgsort(trial, keys, { descending: true });
        await checkTopK(trial, keys, 30);
      },
      5,
    ),
  ),
  defineCase(
    'lines and segments',
    async (trial) => {
      for (const [length, options] of arrangements(level, trial.random)) {
        const keys = [awkwardColumn(trial.random, 'f32', length)];
        await checkArgsort(trial, keys, { ...options, descending: true });
        await checkTopK(trial, keys, 3, options);
        if (level === 'quick') continue;
        await checkSort(trial, keys, options);
        await checkSort(trial, keys, options, [randomColumn(trial.random, 'u8', length)]);
        const compound = [fewValues(trial.random, 'i64', length), ...keys];
        await checkSort(trial, compound, { ...options, mask: randomMask(trial.random, length) });
        await checkArgsort(trial, compound, options);
      }
    },
    12,
  ),
  defineCase(
    'absent items come last, with their indices and values',
    async (trial) => {
      const { random } = trial;
      const [keys, mask] = [[fewValues(random, 'i32', 5003)], randomMask(random, 5003, 0.7)];
      await checkArgsort(trial, keys, { mask, descending: true });
      await checkSort(trial, keys, { mask }, [randomColumn(random, 'f32', 5003)]);
    },
    6,
  ),
  defineCase(
    'values move with their keys',
    async (trial) => {
      for (const dtypes of atLevel<DType[]>(level, [['f32'], ['u8', 'f64']], [['i16'], ['u32', 'u32', 'i64']])) {
        for (let turn = 0; turn < 3; turn++) {
          const values = dtypes.map((dtype) => awkwardColumn(trial.random, dtype, 700));
          await checkSort(trial, [awkwardColumn(trial.random, 'f32', 700)], {}, values);
        }
      }
    },
    4,
  ),
  ...atLevel<DType[]>(
    level,
    [['i16', 'f64']],
    [
      ['u8', 'i8'],
      ['f32', 'i32'],
      ['u64', 'i64', 'f32'],
      ['f16', 'u32', 'u32'],
    ],
  ).map((dtypes) =>
    defineCase(
      `a compound key of ${dtypes.join(' and ')}, with absent items last`,
      async (trial) => {
        const { random } = trial;
        const keys = dtypes.map((dtype, at) =>
          (at === dtypes.length - 1 ? awkwardColumn : fewValues)(random, dtype, 900),
        );
        await checkSort(trial, keys, { descending: true, mask: randomMask(random, 900, 0.8), skipNaN: true });
        if (level === 'full') await checkArgsort(trial, keys);
      },
      6,
    ),
  ),
  defineCase(
    'only the active part is sorted',
    async (trial) => {
      for (const active of atLevel(level, [0, 700, 9500], [1, 4096, 9001])) {
        const keys = [awkwardColumn(trial.random, 'f32', 9001)];
        await checkSort(trial, keys, { active });
        await checkTopK(trial, keys, 30, { active });
        if (level === 'quick') continue;
        await checkArgsort(trial, [fewValues(trial.random, 'i64', 9001), ...keys], { active });
        await checkSort(trial, [awkwardColumn(trial.random, 'i8', 9001)], { active }, keys);
      }
    },
    4,
  ),
  ...atLevel<DType[]>(level, [], [...DTYPES.map((dtype) => [dtype]), ['u8', 'f64']]).map((dtypes) =>
    defineCase(
      `topK of ${dtypes.join(' and ')}`,
      async (trial) => {
        const { random } = trial;
        const keys = dtypes.map((dtype) => awkwardColumn(random, dtype, 30_030));
        const distinct = dtypes.map((dtype) => randomColumn(random, dtype, 30_030, 'records'));
        for (const k of [0, 1, 200, 40_000]) await checkTopK(trial, k === 200 ? distinct : keys, k);
        const sparse = { descending: false, skipNaN: true, mask: randomMask(random, 30_030, 0.002) };
        for (const options of [
          {},
          { shape: [6, 5005] },
          { offsets: Uint32Array.of(7, 7, 20, 11_000, 11_008, 30_000) },
        ]) {
          await checkTopK(trial, distinct, 20, options);
          await checkTopK(trial, keys, 70, { ...options, ...sparse });
        }
      },
      12,
    ),
  ),
  defineCase(
    'topK of long rows and segments finds items at their very ends',
    async (trial) => {
      const ends = [0, 4500, 4501, 9001, 9002, 13_502];
      const keys = [makeColumn('f32', 13_503, (i) => (ends.includes(i) ? 9 : 0) + trial.random.unit())];
      await checkTopK(trial, keys, 3, { shape: [3, 4501] });
      await checkTopK(trial, keys, 3, { offsets: Uint32Array.of(1, 4501, 4503, 13_502) });
    },
    4,
  ),
  defineCase('a map makes the keys', async (trial) => {
    const [a, b] = [Float32Array.of(3, -1, 2, 8), Float32Array.of(1, 9, 2, 0)];
    const map = (v: Terms<'a' | 'b'>): unknown => v.a.add(v.b);
    expectSame(await trial.ctx.argsort({ a, b }, { map, descending: true }), Uint32Array.of(1, 3, 0, 2));
    const { value } = (await trial.ctx.topK({ a, b }, { map, k: 3 })) as Options;
    expectSame(value, exactly(makeColumn('f32', 3, (i) => (i < 2 ? 8 : 4))).values);
  }),
  refusals,
];
