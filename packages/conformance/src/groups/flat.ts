// `reduce` and `scan` of flat data, at lengths on both sides of every likely tile.
import { checkFold } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import type { FoldOptions, Primitive } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum, lastNonZero, ledger, wideChecksum } from '../oracles/own-operators';
import { edgeLengths, randomMask, SOME_LENGTHS } from '../support/data';
import { show } from '../support/expect';
import { PLACEMENTS } from '../support/stage';
import { atLevel, type Case, defineCase, type Group, type Level } from '../support/trial';

type Variant = readonly [Subject, FoldOptions?];

const titleOf = ([subject, options]: Variant): string => subject.name + (options ? ` ${show(options)}` : '');

/** The longest lengths reach the second and third level of a tree of tiles. */
function acrossTiles(primitive: Primitive, level: Level, deep: boolean, variant: Variant): Case {
  const lengths =
    level === 'full'
      ? [...edgeLengths(deep ? 2 ** 20 : 2 ** 17), deep ? 4_500_007 : 1_100_003]
      : deep
        ? [...edgeLengths(2 ** 15), 2 ** 16 + 1, 600_011]
        : [...edgeLengths(2 ** 10).slice(1), 4097, 16_384, 70_001];
  return defineCase(
    `${titleOf(variant)} across tiles`,
    async (trial) => {
      for (const length of lengths) {
        const placements = trial.placements(length > 2 ** 16 || level === 'quick' ? 1 : 2);
        await checkFold(trial, primitive, variant[0], { ...variant[1], length, placements });
      }
    },
    deep ? 14 : 5,
  );
}

function everyPlacement(primitive: Primitive, variant: Variant): Case {
  return defineCase(`${titleOf(variant)} in every placement`, async (trial) => {
    for (const length of [3, 1029, 40_001]) {
      await checkFold(trial, primitive, variant[0], { ...variant[1], length, placements: PLACEMENTS });
    }
  });
}

function masked(primitive: Primitive, variant: Variant): Case {
  return defineCase(`${titleOf(variant)} under a mask`, async (trial) => {
    for (const length of SOME_LENGTHS) {
      await checkFold(trial, primitive, variant[0], { ...variant[1], length, mask: randomMask(trial.random, length) });
    }
    await checkFold(trial, primitive, variant[0], { ...variant[1], length: 5000, mask: new Uint32Array(157) });
  });
}

export const reduceCases: Group = (level) => [
  ...atLevel<Variant>(level, [[builtIn('sum', 'i32')], [checksum]], [[builtIn('bitXor', 'u32')]]).map((variant) =>
    acrossTiles('reduce', level, true, variant),
  ),
  ...atLevel<Variant>(
    level,
    [
      [builtIn('sum', 'f32')],
      [builtIn('max', 'f32')],
      [builtIn('argmax', 'f32')],
      [builtIn('min', 'u8')],
      [wideChecksum],
      [ledger],
    ],
    [[builtIn('sum', 'f64')], [builtIn('sum', 'i16')], [builtIn('variance', 'f32')], [lastNonZero], [indexedChecksum]],
  ).map((variant) => acrossTiles('reduce', level, false, variant)),
  ...[checksum, builtIn('min', 'u8')].map((subject) => everyPlacement('reduce', [subject])),
  ...atLevel<Variant>(
    level,
    [[builtIn('mean', 'f32'), { map: true, skipNaN: true }]],
    [[checksum], [builtIn('count', 'u8')], [builtIn('first', 'f64')], [builtIn('argmin', 'i16')]],
  ).map((variant) => masked('reduce', variant)),
];

const offsetsOfCounts: Variant = [builtIn('sum', 'u32'), { exclusive: true, total: true }];

export const scanCases: Group = (level) => [
  ...atLevel<Variant>(
    level,
    [[builtIn('sum', 'i32')], [checksum]],
    [
      [builtIn('sum', 'f32'), { reverse: true }],
      [checksum, { exclusive: true, reverse: true }],
    ],
  ).map((variant) => acrossTiles('scan', level, true, variant)),
  ...atLevel<Variant>(
    level,
    [
      [builtIn('sum', 'u32'), { exclusive: true }],
      offsetsOfCounts,
      [indexedChecksum, { exclusive: true, reverse: true }],
      [builtIn('sum', 'f32')],
      [builtIn('sum', 'f64')],
      [builtIn('max', 'i8')],
      [wideChecksum],
    ],
    [
      [checksum, { reverse: true }],
      [checksum, { exclusive: true }],
      [checksum, { exclusive: true, total: true }],
      [builtIn('max', 'f32')],
      [builtIn('min', 'u16'), { reverse: true }],
      [builtIn('argmin', 'u8'), { reverse: true }],
      [builtIn('sum', 'u8'), { exclusive: true }],
      [builtIn('sum', 'i32', { as: 'i64' })],
      [builtIn('mean', 'f32'), { exclusive: true, total: true }],
      [builtIn('ema', 'f32', { alpha: 0.2 }), { reverse: true }],
      [wideChecksum, { exclusive: true, reverse: true }],
      [lastNonZero],
      [ledger],
    ],
  ).map((variant) => acrossTiles('scan', level, false, variant)),
  ...([[checksum], [builtIn('max', 'i8')], offsetsOfCounts] satisfies Variant[]).map((variant) =>
    everyPlacement('scan', variant),
  ),
  ...atLevel<Variant>(
    level,
    [[builtIn('last', 'f32'), { skipNaN: true }]],
    [
      [checksum, { reverse: true }],
      [builtIn('sum', 'i32'), { exclusive: true, total: true, map: true }],
      [builtIn('ema', 'f64', { alpha: 0.5 }), { skipNaN: true }],
      [builtIn('linearRecurrence', 'f32'), { skipNaN: true, reverse: true }],
    ],
  ).map((variant) => masked('scan', variant)),
];
