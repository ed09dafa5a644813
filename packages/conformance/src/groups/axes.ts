// `reduce`, `scan` and `pool` along an axis of wide, tall and tiny shapes.
import { checkFold } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import type { FoldOptions, Primitive } from '../oracles/folds';
import { product } from '../oracles/geometry';
import type { Subject } from '../oracles/loop';
import { indexedChecksum, ledger, wideChecksum } from '../oracles/own-operators';
import { randomMask } from '../support/data';
import { show } from '../support/expect';
import { atLevel, defineCase, type Group, type Level } from '../support/trial';

/** `outer × length × inner`. */
type Block = readonly [number, number, number];

// prettier-ignore
const FAMILIES: Record<string, { quick: Block[]; more: Block[] }> = {
  rows: {
    quick: [[2, 1, 1], [3, 5, 1], [7001, 3, 1], [300, 32, 1], [129, 33, 1], [37, 257, 1], [9, 1024, 1], [5, 4099, 1], [2, 40_001, 1]],
    more: [[70_001, 2, 1], [4100, 16, 1], [1000, 127, 1], [66, 2047, 1], [17, 8192, 1], [9, 16_897, 1], [3, 140_001, 1]],
  },
  columns: {
    quick: [[1, 1, 5], [1, 3, 7001], [1, 20_011, 3], [1, 257, 33], [1, 64, 256], [1, 1031, 64], [3, 5, 7], [5, 301, 6], [700, 4, 3]],
    more: [[1, 2, 70_001], [1, 100_003, 2], [1, 513, 515], [1, 4099, 31], [1, 130, 1028], [3, 9001, 4], [33, 65, 129], [70_001, 2, 2]],
  },
};

type Variant = readonly [Primitive, Subject, FoldOptions?];

function variants(level: Level): Variant[] {
  return atLevel<Variant>(
    level,
    [
      ['reduce', indexedChecksum],
      ['scan', indexedChecksum],
      ['reduce', builtIn('max', 'u8')],
      ['pool', indexedChecksum, { window: 3, padding: 'centered' }],
      ['pool', indexedChecksum, { window: 70, padding: 'causal' }],
    ],
    [
      ['reduce', builtIn('sum', 'f32')],
      ['reduce', builtIn('sum', 'i32')],
      ['reduce', builtIn('argmax', 'f32')],
      ['reduce', builtIn('std', 'f64')],
      ['reduce', wideChecksum],
      ['reduce', ledger],
      ['scan', builtIn('sum', 'f32')],
      ['scan', indexedChecksum, { exclusive: true, reverse: true }],
      ['scan', builtIn('min', 'i8'), { exclusive: true }],
      ['scan', builtIn('sum', 'i64'), { reverse: true }],
      ['scan', wideChecksum],
      ['pool', builtIn('mean', 'f32'), { window: 20, padding: 'centered' }],
      ['pool', builtIn('max', 'u8'), { window: 15, stride: 2, ceil: true }],
      ['pool', indexedChecksum, { window: 9, dilation: 3, stride: 2, padding: [5, 11] }],
      ['pool', indexedChecksum, { window: 9000, padding: 'centered' }],
    ],
  );
}

export const axisCases: Group = (level) => [
  ...variants(level).flatMap(([primitive, subject, options]) =>
    Object.entries(FAMILIES).map(([family, { quick, more }]) =>
      defineCase(
        `${primitive} of ${family}, ${subject.name}${options ? ` ${show(options)}` : ''}`,
        async (trial) => {
          for (const shape of atLevel(level, quick, more)) {
            await checkFold(trial, primitive, subject, { ...options, shape, axis: 1, placements: trial.placements(1) });
          }
        },
        4,
      ),
    ),
  ),
  defineCase('every axis of up to eight, counted from either end', async (trial) => {
    for (const shape of [[11], [4, 9], [2, 3, 1, 2, 3, 2, 1, 3]]) {
      await checkFold(trial, 'scan', indexedChecksum, { shape });
      for (let axis = -shape.length; axis < shape.length; axis++) {
        await checkFold(trial, axis & 1 ? 'scan' : 'reduce', indexedChecksum, { shape, axis });
      }
    }
  }),
  defineCase('a dimension of 0', async (trial) => {
    for (const axis of [0, 1, 2]) {
      const shape = [3, 0, 5];
      await checkFold(trial, 'reduce', builtIn('max', 'u8'), { shape, axis });
      await checkFold(trial, 'scan', indexedChecksum, { shape, axis });
      await checkFold(trial, 'pool', indexedChecksum, { shape, axis, window: 2, padding: [2, 1] });
    }
  }),
  ...atLevel<Primitive>(level, ['reduce'], ['scan', 'pool']).map((primitive) =>
    defineCase(`${primitive} under a mask, whose bits follow the items' order in memory`, async (trial) => {
      const window = primitive === 'pool' ? { window: 6, minCount: 2 } : {};
      for (const axis of atLevel(level, [1], [0, 2])) {
        const shape = [13, 101, 7];
        const mask = randomMask(trial.random, product(shape));
        await checkFold(trial, primitive, builtIn('argmin', 'f32'), { ...window, shape, axis, mask, map: true });
      }
    }),
  ),
];
