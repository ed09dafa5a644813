// `pool` in one and two dimensions, from windows of one item to windows longer than the data.
import { checkFold, type FoldCall } from '../checks/fold';
import { builtIn } from '../oracles/built-ins';
import { type PoolOptions, windowsOf } from '../oracles/geometry';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum, ledger, wideChecksum } from '../oracles/own-operators';
import { poolShape } from '../support/api';
import { edgeLengths, randomMask } from '../support/data';
import { expectSame, show } from '../support/expect';
import type { Random } from '../support/random';
import { atLevel, type Case, defineCase, type Group, type Level } from '../support/trial';

function somePadding(random: Random, window: number): PoolOptions['padding'] {
  return random.pick(['valid', 'causal', 'centered', [random.below(window), random.below(window)]]);
}

/** Backends pick a kernel by the window's size, so each band is its own case. */
const BANDS: Record<string, { quick: number[]; more: number[] }> = {
  tiny: { quick: [1, 3], more: [2, 4, 5, 7, 8, 9] },
  middling: { quick: [17, 33, 64, 1000, 4097], more: [16, 31, 32, 34, 127, 129, 256, 513, 2048, 4096] },
  huge: { quick: [16_897, 70_001], more: [8191, 8192, 8449, 16_384, 65_536, 300_007] },
};

function band(level: Level, name: string, subject: Subject, windows: number[], options?: FoldCall): Case {
  return defineCase(
    `${name} windows, ${subject.name}${options ? ` ${show(options)}` : ''}`,
    async (trial) => {
      for (const window of windows) {
        const lengths = [window + (level === 'full' ? 40_009 : 18_001), window + 1, window - 1];
        for (const length of window > 5000 ? [Math.ceil(2.3 * window), window - 1] : lengths) {
          const padding = somePadding(trial.random, window);
          await checkFold(trial, 'pool', subject, {
            ...options,
            length,
            window,
            padding,
            placements: trial.placements(1),
          });
        }
      }
    },
    windows.length,
  );
}

function bands(level: Level): Case[] {
  return Object.entries(BANDS).flatMap(([name, { quick, more }]) => [
    ...[checksum, builtIn('max', 'f32')].map((subject) => band(level, name, subject, atLevel(level, quick, more))),
    ...atLevel<[Subject, FoldCall?]>(
      level,
      name === 'middling' ? [[builtIn('std', 'f32'), { skipNaN: true }], [builtIn('min', 'u8')], [wideChecksum]] : [],
      [
        ...(name === 'middling' ? [] : [builtIn('min', 'u8'), wideChecksum].map((subject): [Subject] => [subject])),
        [builtIn('sum', 'f32')],
        [builtIn('mean', 'f32')],
        [builtIn('variance', 'f64'), { skipNaN: true }],
        [builtIn('argmax', 'i16')],
        [ledger],
      ],
    ).map(([subject, options]) => band(level, name, subject, level === 'full' ? quick : [64], options)),
  ]);
}

// prettier-ignore
const STRIDED: Record<'quick' | 'more', PoolOptions[]> = {
  quick: [
    { window: 3, stride: 2 }, { window: 3, stride: 40 }, { window: 3, dilation: 7 }, { window: 48, stride: 48 },
    { window: 100, stride: 3 }, { window: 40, dilation: 3 }, { window: 40, dilation: 6, stride: 4 }, { window: 5000, stride: 5000 },
  ],
  more: [
    { window: 1, stride: 3 }, { window: 2, stride: 2 }, { window: 32, stride: 32 }, { window: 100, stride: 99 }, { window: 100, stride: 333 },
    { window: 1024, stride: 1024 }, { window: 1500, stride: 700 }, { window: 20_000, stride: 17 }, { window: 20_000, stride: 20_000 },
    { window: 2, dilation: 9001 }, { window: 33, dilation: 500 }, { window: 9000, dilation: 2 }, { window: 700, dilation: 5, stride: 7 },
  ],
};

function strided(level: Level, subject: Subject): Case {
  return defineCase(
    `stride, dilation and ceil, ${subject.name}`,
    async (trial) => {
      for (const options of atLevel(level, STRIDED.quick, STRIDED.more)) {
        for (const ceil of [false, true]) {
          const length = (level === 'full' ? 50_000 : 18_000) + trial.random.below(100);
          const padding = ceil ? 'valid' : somePadding(trial.random, options.window as number);
          await checkFold(trial, 'pool', subject, {
            ...options,
            length,
            ceil,
            padding,
            placements: trial.placements(1),
          });
        }
      }
    },
    8,
  );
}

// prettier-ignore
const PLANES: Record<string, { quick: FoldCall[]; more: FoldCall[] }> = {
  small: {
    quick: [
      { shape: [2, 3, 37, 41], window: [2, 2], stride: 2, ceil: true },
      { shape: [64, 128], window: [2, 2], stride: 2 },
      { shape: [2, 19, 23, 3], axis: 1, window: [2, 2], stride: [1, 3], dilation: [3, 2], padding: [[1, 2], [0, 3]] },
    ],
    more: [
      { shape: [130, 259], window: [3, 3], stride: 1, padding: 'centered' },
      { shape: [31, 33, 4], axis: 0, window: [3, 3], stride: 2, padding: 'causal' },
      { shape: [900, 2, 3], window: [1, 3], stride: 1 },
      { shape: [3, 2], window: [3, 3], stride: 1 },
    ],
  },
  large: {
    quick: [
      { shape: [2, 45, 67], window: [13, 15], stride: 1, padding: 'centered' },
      { shape: [40, 50, 3], axis: 0, window: [12, 11], stride: [5, 2], dilation: [1, 2], ceil: true },
    ],
    more: [
      { shape: [150, 170], window: [100, 3], stride: [1, 2], padding: 'causal' },
      { shape: [5, 3000], window: [2, 700], stride: 1 },
      { shape: [6, 28, 28], window: [28, 28], stride: 28 },
      { shape: [9, 9], window: [12, 12], stride: 1, padding: [[14, 14], [3, 20]] },
    ],
  },
};

function planes(level: Level): Case[] {
  const subjects = atLevel(
    level,
    [indexedChecksum, builtIn('mean', 'f32')],
    [builtIn('max', 'f32'), builtIn('max', 'u8'), builtIn('argmax', 'f16'), builtIn('std', 'f64')],
  );
  return Object.entries(PLANES).flatMap(([name, { quick, more }]) =>
    subjects.map((subject, rank) =>
      defineCase(
        `${name} 2-D windows, ${subject.name}`,
        async (trial) => {
          const calls = level === 'quick' && rank ? quick.slice(0, 1) : atLevel(level, quick, more);
          for (const call of calls) await checkFold(trial, 'pool', subject, call);
        },
        5,
      ),
    ),
  );
}

const minCount = (subject: Subject, options: FoldCall): Case =>
  defineCase(`minCount and absent items, ${subject.name} ${show(options)}`, async (trial) => {
    const length = 60 * 50;
    for (const count of [0, 1, 3, 6]) {
      const mask = options.padding ? undefined : randomMask(trial.random, length, 0.45);
      await checkFold(trial, 'pool', subject, { ...options, length, mask, minCount: count });
    }
  });

export const poolCases: Group = (level) => [
  ...bands(level),
  ...atLevel(level, [checksum], [builtIn('mean', 'f32'), builtIn('extent', 'i8')]).map((subject) =>
    strided(level, subject),
  ),
  ...planes(level),
  ...[3, 64].map((window) =>
    defineCase(
      `a window of ${window} across tiles`,
      async (trial) => {
        for (const length of edgeLengths(level === 'full' ? 2 ** 17 : 2 ** 12)) {
          const padding = somePadding(trial.random, window);
          await checkFold(trial, 'pool', checksum, { length, window, padding, placements: trial.placements(1) });
        }
      },
      4,
    ),
  ),
  defineCase('windows that hold only padding', async (trial) => {
    for (const length of [0, 1, 700]) {
      await checkFold(trial, 'pool', builtIn('max', 'f32'), { length, window: 3, padding: [5, 9000] });
      await checkFold(trial, 'pool', checksum, { length, window: 64, padding: [20_000, 70] });
    }
    await checkFold(trial, 'pool', checksum, { length: 300, window: 2 ** 30, padding: 'centered' });
  }),
  ...atLevel<[Subject, FoldCall]>(
    level,
    [[builtIn('argmax', 'f32'), { window: 6 }]],
    [
      [builtIn('sum', 'f32'), { window: 6, padding: [7, 7] }],
      [builtIn('mean', 'f32'), { window: 6, dilation: 2, skipNaN: true, map: true }],
      [builtIn('min', 'i16'), { window: 12 }],
      [builtIn('count', 'f64'), { window: 8, skipNaN: true }],
      [builtIn('mean', 'f32'), { shape: [60, 50], window: [2, 3], stride: 1 }],
      [builtIn('argmin', 'f32'), { shape: [60, 50], window: [12, 12], stride: 3, padding: 'causal' }],
    ],
  ).map(([subject, options]) => minCount(subject, options)),
  defineCase('poolShape counts the windows', async ({ random }) => {
    for (let round = 0; round < 2000; round++) {
      const draw = (limit: number): [number, number] => [1 + random.below(limit), 1 + random.below(limit)];
      const padding = random.pick<PoolOptions['padding']>(['valid', 'causal', 'centered', [draw(4), draw(4)]]);
      const options = { window: draw(5), stride: draw(4), dilation: draw(3), ceil: random.chance(0.5), padding };
      const plane = draw(14);
      const counts = plane.map((length, dimension) => windowsOf(options, length, dimension).count);
      const shape = [2, ...plane, 3];
      expectSame(
        poolShape(shape, { ...options, axis: 1 }),
        [2, ...counts, 3],
        `poolShape of ${show([shape, options])}`,
      );
    }
  }),
];
