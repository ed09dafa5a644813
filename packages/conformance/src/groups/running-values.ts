// A scan repeats its running value at an absent item, bit for bit. A running float sum also stays put at a zero, and
// never moves against the sign of an item.
import { assemble, fieldOf, randomInputs, stageOptions } from '../checks/fold';
import { builtIn, builtInsOf } from '../oracles/built-ins';
import type { FoldOptions } from '../oracles/folds';
import { linesOf, product } from '../oracles/geometry';
import type { Subject } from '../oracles/loop';
import { ops } from '../support/api';
import { isPresent, packBits, randomOffsets } from '../support/data';
import { type Column, columnOf, type DType, type Items, makeColumn } from '../support/dtypes';
import { expectSame, expectThat, show } from '../support/expect';
import type { Random } from '../support/random';
import { atLevel, type Case, defineCase, type Group, type Trial } from '../support/trial';

/** The sign of the step that the item at a position may cause: 0 for none, and NaN for any. */
type Signs = (position: number) => number;

/** Makes the options of a scan, and gives the number of items. */
type Layout = (random: Random) => FoldOptions & { readonly length?: number };

const LENGTH = 70_001;

/** Most items are too small to move the sum, so any change in the grouping shows. Some gaps outlast a tile. */
function weights(random: Random, dtype: DType, length: number, negatives: number): Column {
  const bits = dtype === 'f64' ? 60 : 30;
  let gap = 0;
  return makeColumn(dtype, length, () => {
    if (random.chance(3 / length)) gap = random.below(length / 8);
    if (gap-- > 0 || random.chance(0.4)) return 0;
    return (random.chance(negatives) ? -1 : 1) * random.unit() * 2 ** -(random.chance(0.2) ? 0 : random.below(bits));
  });
}

function expectSteady(results: Items, options: FoldOptions, signOf: Signs): void {
  const strays: string[] = [];
  for (const { start, step, length, begin, end } of linesOf(options, results.length)) {
    for (let met = 1; met < length; met++) {
      const [earlier, later] = options.reverse ? [length - met, length - 1 - met] : [met - 1, met];
      const cause = options.exclusive ? earlier : later;
      const sign = cause < begin || cause >= end ? 0 : signOf(start + cause * step);
      const [from, to] = [results[start + earlier * step]!, results[start + later * step]!];
      if (sign === 0 ? Object.is(from, to) : !(sign > 0 ? to < from : sign < 0 && to > from)) continue;
      strays.push(`from ${show(from)} to ${show(to)} at ${start + later * step}, for an item of sign ${sign}`);
    }
  }
  expectThat(!strays.length, `the running value strays ${strays.length} times, first ${strays[0]}`);
}

async function checkScan(
  trial: Trial,
  subject: Subject,
  columns: readonly Column[],
  options: FoldOptions,
  signOf: Signs,
): Promise<void> {
  const placements = [...trial.placements(1, 'device'), ...trial.placements(1, 'host')];
  const what = `scan, ${subject.name}, ${show(options)}, of ${columns[0]!.items.length} items`;
  await trial.staged(what, placements, async (stage) => {
    const inputs = [];
    for (const column of columns) inputs.push(await stage.input(column));
    const input = assemble(subject.inputs, inputs);
    const result = await trial.ctx.scan(input, subject.operator, await stageOptions(stage, options));
    for (const field of subject.outputs) {
      expectSteady((await stage.fetch(fieldOf(result, field), field.dtype)) as Items, options, signOf);
    }
  });
}

const flat =
  (length: number): Layout =>
  () => ({ length });
const along =
  (axis: number, ...shape: number[]): Layout =>
  () => ({ shape, axis });
const ragged =
  (kind: Parameters<typeof randomOffsets>[2]): Layout =>
  (random) => ({ length: LENGTH, offsets: randomOffsets(random, LENGTH, kind, true) });

const LAYOUTS = {
  flat: [flat(61), flat(3001), flat(LENGTH)],
  long: [flat(1_500_007)],
  rows: [along(1, 700, 13), along(1, 90, 301), along(1, 3, 20_011)],
  columns: [along(0, 9001, 7), along(1, 2, 301, 70)],
  'long columns': [along(0, 200_003, 3), along(0, 2003, 300)],
  segments: [ragged('middling'), ragged('huge among tiny')],
} satisfies Record<string, Layout[]>;

type LayoutName = keyof typeof LAYOUTS;

interface Variant {
  readonly dtype?: DType;
  readonly cramped?: boolean;
  readonly exclusive?: boolean;
  readonly reverse?: boolean;
}

function sumCase(layouts: LayoutName, variant: Variant = {}): Case {
  const { dtype = 'f32', cramped, ...direction } = variant;
  return defineCase(
    `a sum, ${layouts} ${show(variant)}`,
    async (roomy) => {
      const trial = cramped ? roomy.cramped() : roomy;
      for (const layout of LAYOUTS[layouts]) {
        for (const negatives of [0, 0.4]) {
          const { length, ...options } = layout(trial.random);
          const column = weights(trial.random, dtype, length ?? product(options.shape!), negatives);
          const signOf: Signs = (position) => Math.sign(column.items[position] as number);
          await checkScan(trial, builtIn('sum', dtype), [column], { ...options, ...direction }, signOf);
        }
      }
    },
    3,
  );
}

function gapCase(subject: Subject, layouts: LayoutName, variant: Variant = {}): Case {
  const { cramped, ...direction } = variant;
  return defineCase(
    `${subject.name} at absent items, ${layouts} ${show(variant)}`,
    async (roomy) => {
      const trial = cramped ? roomy.cramped() : roomy;
      for (const layout of LAYOUTS[layouts]) {
        const { length, ...options } = layout(trial.random);
        const count = length ?? product(options.shape!);
        const { items } = weights(trial.random, 'f32', count, 0);
        const mask = packBits(count, (position) => items[position] !== 0);
        const signOf: Signs = (position) => (isPresent(mask, position) ? NaN : 0);
        const columns = randomInputs(trial, subject, count);
        await checkScan(trial, subject, columns, { ...options, ...direction, mask }, signOf);
      }
    },
    3,
  );
}

function streamCase(name: 'sum' | 'mean', exclusive: boolean): Case {
  return defineCase(`a stream of ${name} ${show({ exclusive })}`, async ({ ctx, random }) => {
    const items = (weights(random, 'f32', LENGTH, 0.2).items as Float32Array).map((item) => item || NaN);
    const stream = ctx.stream.scan(ops[name](), { skipNaN: true, exclusive });
    const results = new Float32Array(LENGTH);
    let filled = 0;
    const write = (chunk: unknown): void => {
      results.set(chunk as Float32Array, filled);
      filled += (chunk as Float32Array).length;
    };
    const drained = stream.readable.pipeTo(new WritableStream({ write }));
    const writer = stream.writable.getWriter();
    for (let begin = 0; begin < LENGTH;) {
      await writer.write(items.subarray(begin, (begin += random.pick([1, 2, 61, 700, 4097]))));
    }
    await Promise.all([writer.close(), drained]);
    const signOf: Signs = (at) => (Number.isNaN(items[at]) ? 0 : name === 'sum' ? Math.sign(items[at]!) : NaN);
    expectSame(filled, LENGTH, 'the number of results');
    expectSteady(results, { exclusive }, signOf);
  });
}

const DIRECTIONS = [{ exclusive: true }, { reverse: true }, { exclusive: true, reverse: true }];
const MAIN_LAYOUTS = ['flat', 'rows', 'columns', 'segments'] as const;

export const runningValueCases: Group = (level) => [
  ...MAIN_LAYOUTS.map((layouts) => sumCase(layouts)),
  sumCase('flat', { exclusive: true, reverse: true }),
  sumCase('flat', { cramped: true }),
  gapCase(builtIn('mean', 'f32'), 'flat'),
  gapCase(builtIn('ema', 'f64', { alpha: 0.1 }), 'flat'),
  streamCase('sum', false),
  defineCase('a sum stays put at a zero of either sign', async (trial) => {
    await checkScan(trial, builtIn('sum', 'f32'), [columnOf('f32', [-0, -0, 0, -0])], {}, () => 0);
  }),
  defineCase('an exclusive sum is the inclusive one, moved on by a place', async (trial) => {
    const column = weights(trial.random, 'f32', LENGTH, 0.2);
    await trial.staged('scan, sum of f32', trial.placements(1, 'device'), async (stage) => {
      const x = await stage.input(column);
      const sums = async (exclusive: boolean): Promise<Items> =>
        (await stage.fetch(await trial.ctx.scan(x, ops.sum(), { exclusive }), 'f32')) as Items;
      expectSame((await sums(true)).subarray(1), (await sums(false)).subarray(0, -1));
    });
  }),
  ...atLevel(
    level,
    [],
    [
      sumCase('long'),
      sumCase('long', { dtype: 'f64', exclusive: true, reverse: true }),
      sumCase('long columns'),
      sumCase('long columns', { exclusive: true, reverse: true }),
      ...DIRECTIONS.slice(0, 2).map((direction) => sumCase('flat', direction)),
      ...MAIN_LAYOUTS.slice(1).flatMap((layouts) => DIRECTIONS.map((direction) => sumCase(layouts, direction))),
      ...MAIN_LAYOUTS.flatMap((layouts) => [
        sumCase(layouts, { dtype: 'f64' }),
        sumCase(layouts, { cramped: true, exclusive: true, reverse: true }),
        gapCase(builtIn('std', 'f32'), layouts, { exclusive: true }),
        gapCase(builtIn('ema', 'f64', { alpha: 0.03 }), layouts, { reverse: true }),
        gapCase(builtIn('variance', 'f64'), layouts, { cramped: true }),
      ]),
      ...builtInsOf('f32')
        .filter(({ name }) => name !== builtIn('mean', 'f32').name)
        .map((subject) => gapCase(subject, 'flat')),
      streamCase('sum', true),
      streamCase('mean', false),
    ],
  ),
];
