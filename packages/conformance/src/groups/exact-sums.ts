// `sum({ exact: true })` against BigInt arithmetic, over the whole range of exponents.
import { stageOptions } from '../checks/fold';
import { exactSum, type Float } from '../oracles/exact';
import type { FoldOptions } from '../oracles/folds';
import { type DeviceArray, ops } from '../support/api';
import { edgeLengths, isPresent, randomMask } from '../support/data';
import { columnOf } from '../support/dtypes';
import { expectSame, show } from '../support/expect';
import type { Random } from '../support/random';
import { atLevel, type Case, defineCase, type Group, type Level, type Trial } from '../support/trial';

const RANGES = {
  f32: { lowest: -149, highest: 127, digits: 24 },
  f64: { lowest: -1074, highest: 1023, digits: 53 },
};

/** Values of either sign with exponents from `lowest` to `highest`. */
export function scattered(random: Random, length: number, lowest: number, highest: number): number[] {
  const scales = Array.from({ length: highest - lowest + 1 }, (_, step) => 2 ** (lowest + step));
  return Array.from(
    { length },
    () => (random.chance(0.5) ? 1 : -1) * (1 + random.unit() * 0.999) * random.pick(scales),
  );
}

function shuffled(random: Random, values: number[]): number[] {
  for (let i = values.length - 1; i > 0; i--) {
    const j = random.below(i + 1);
    [values[i], values[j]] = [values[j]!, values[i]!];
  }
  return values;
}

export async function checkExactSum(
  trial: Trial,
  type: Float,
  values: ArrayLike<number>,
  options: FoldOptions = {},
  placements = trial.placements(1),
): Promise<void> {
  const column = columnOf(type, values);
  const present = (column.items as Float64Array).filter(
    (item, i) => isPresent(options.mask, i) && !(options.skipNaN && Number.isNaN(item)),
  );
  const wanted = exactSum(type, present);
  await trial.staged(`the exact sum of ${show(column.items)}`, placements, async (stage) => {
    const [x, settings] = [await stage.input(column), await stageOptions(stage, options)];
    const sum = (await trial.ctx.reduce(x, ops.sum({ exact: true }), settings)) as number;
    expectSame(sum === 0 ? 0 : sum, wanted);
    const out = await stage.output(type, 1);
    await trial.ctx.reduce(x, ops.sum({ exact: true }), { ...settings, out });
    const [stored] = (await stage.fetch(out, type)) as Float64Array;
    expectSame(stored === 0 ? 0 : stored, wanted, 'out');
  });
}

function casesOf(level: Level, type: Float): Case[] {
  const { lowest, highest, digits } = RANGES[type];
  const [tiniest, halfStep] = [2 ** lowest, 2 ** -digits];
  const largest = (2 - 2 * halfStep) * 2 ** highest;
  return [
    defineCase(
      `${type} across tiles`,
      async (trial) => {
        for (const length of [...edgeLengths(level === 'full' ? 2 ** 15 : 2 ** 10), 70_001]) {
          await checkExactSum(trial, type, scattered(trial.random, length, -6, 6));
        }
      },
      4,
    ),
    defineCase(
      `${type} that cancels down to each part of the range`,
      async (trial) => {
        const step = Math.ceil((highest - lowest) / (level === 'full' ? 70 : 12));
        for (let top = lowest; top < highest; top += step) {
          const noise = scattered(trial.random, 3000, lowest, highest);
          const rest = scattered(trial.random, 9, Math.max(lowest, top - digits), top);
          await checkExactSum(trial, type, shuffled(trial.random, [...noise, ...noise.map((item) => -item), ...rest]));
        }
      },
      3,
    ),
    defineCase(
      `${type} with every digit set, so that each bin carries`,
      async (trial) => {
        const length = level === 'full' ? 1_200_007 : 70_001;
        for (const exponent of [lowest + digits, 15, highest - 22]) {
          const item = (exponent & 1 ? -1 : 1) * (2 - 2 * halfStep) * 2 ** exponent;
          await checkExactSum(trial, type, new Float64Array(length).fill(item));
        }
      },
      4,
    ),
    defineCase(`${type} ties, subnormals, overflow and infinities`, async (trial) => {
      const halfLastStep = halfStep * 2 ** highest;
      // prettier-ignore
      const lists = [
        [4, 4 * halfStep], [4, 4 * halfStep, tiniest], [4, 12 * halfStep], [-4, -12 * halfStep, tiniest],
        [tiniest, 3 * tiniest, -tiniest], [2 ** (lowest + digits - 1), -tiniest], [7, -7],
        [largest, largest, largest, -largest, -largest], [largest, halfLastStep], [largest, halfLastStep, -tiniest],
        [2 ** (lowest + digits), tiniest], [2 ** (lowest + digits), 3 * tiniest], [-4, -4 * halfStep, -tiniest],
        [-largest, -largest], [-Infinity, largest, largest], [Infinity, 2, Infinity], [-Infinity, 2, Infinity], [NaN, Infinity],
      ];
      for (const list of lists) {
        await checkExactSum(trial, type, list);
        await checkExactSum(trial, type, shuffled(trial.random, [...list, ...Array<number>(20_000).fill(0)]));
      }
    }),
    ...atLevel(
      level,
      [],
      [
        defineCase(`${type} with absent items`, async (trial) => {
          const values = scattered(trial.random, 9001, -40, 40).map((item, i) => (i % 7 ? item : NaN));
          await checkExactSum(
            trial,
            type,
            values,
            { skipNaN: true, mask: randomMask(trial.random, 9001) },
            trial.placements(3),
          );
        }),
      ],
    ),
  ];
}

const preparedCase = defineCase('f32 in a prepared step, with new contents and an active length', async (trial) => {
  const length = 5003;
  await trial.staged('a prepared exact sum', trial.placements(1, 'device'), async (stage) => {
    const x = (await stage.output('f32', length)) as DeviceArray;
    const out = (await stage.output('f32', 1)) as DeviceArray;
    const activeLength = (await stage.output('u32', 1)) as DeviceArray;
    const step = await trial.ctx.prepare('reduce', x, ops.sum({ exact: true }), { out, activeLength });
    for (const active of [length, 0, 1, 4100, length]) {
      const items = Float32Array.from(scattered(trial.random, length, -30, 30));
      items[length - 2] = active === 4100 ? NaN : 1;
      await Promise.all([x.write(items), activeLength.write(Uint32Array.of(active))]);
      step.run();
      expectSame((await out.read())[0], exactSum('f32', items.subarray(0, active)), `with ${active} active, out`);
    }
    step.dispose();
  });
});

export const exactSumCases: Group = (level) => [...casesOf(level, 'f32'), preparedCase, ...casesOf(level, 'f64')];
