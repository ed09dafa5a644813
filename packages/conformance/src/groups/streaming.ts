// Accumulators and streams: where the chunks are cut changes only the rounding.
import { assemble, expectValue, fieldOf, randomInputs } from '../checks/fold';
import { gather, positionsWhere } from '../checks/selection';
import { builtIn } from '../oracles/built-ins';
import { exactSum } from '../oracles/exact';
import { expectedFold, type FoldOptions } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum, ledger } from '../oracles/own-operators';
import { type Accumulator, ops, type Options, type Term } from '../support/api';
import { type Column, type Items, makeColumn } from '../support/dtypes';
import { exactly, expectItems, expectRejection, expectSame, expectThat, show, trying } from '../support/expect';
import type { Random } from '../support/random';
import { joined, pipe, throughJson } from '../support/streams';
import { atLevel, type Case, defineCase, type Group } from '../support/trial';
import { randomVoters } from '../support/voters';
import { scattered } from './exact-sums';

const LENGTH = 12_007;

/** Ranges that cover `length` items: empty, tiny and long ones. */
function randomCuts(random: Random, length: number): [number, number][] {
  const ranges: [number, number][] = [];
  for (let begin = 0; begin < length; begin = ranges.at(-1)![1]) {
    ranges.push([begin, Math.min(length, begin + random.pick([0, 1, 2, 61, 700, 4097]))]);
  }
  return ranges;
}

function chunkOf(subject: Subject, columns: readonly Column[], [begin, end]: [number, number]): unknown {
  return assemble(
    subject.inputs,
    columns.map(({ items }) => items.subarray(begin, end)),
  );
}

function accumulates(subject: Subject, merges: boolean): Case {
  return defineCase(`an accumulator ${merges ? 'merges' : 'adds'} ${subject.name}`, async (trial) => {
    const dtype = assemble(
      subject.inputs,
      subject.inputs.map((input) => input.dtype),
    );
    const start = (): Accumulator => trial.ctx.accumulator(subject.operator, { dtype });
    const [columns, total] = [randomInputs(trial, subject, LENGTH), start()];
    expectValue(await total.result(), subject, expectedFold('reduce', subject, randomInputs(trial, subject, 0)));
    for (const range of randomCuts(trial.random, LENGTH)) {
      const part = merges && trial.random.chance(0.5) ? start() : total;
      await part.add(chunkOf(subject, columns, range));
      if (part !== total) await total.merge(await throughJson(part));
    }
    expectValue(await total.result(), subject, expectedFold('reduce', subject, columns));
  });
}

/** `grow` merges the state of `one` item into a total, and gives the accumulator that has it if that is another. */
function staysAccurate(
  when: string,
  grow: (total: Accumulator, one: unknown, start: () => Accumulator) => Promise<Accumulator | void>,
): Case {
  return defineCase(`a sum stays accurate ${when}`, async ({ ctx }) => {
    const [subject, count] = [builtIn('sum', 'f32'), 5000];
    const start = (): Accumulator => ctx.accumulator(subject.operator, { dtype: 'f32' });
    const part = start();
    await part.add(Float32Array.of(0.1));
    const one = await throughJson(part);
    let total = start();
    for (let round = 0; round < count; round++) total = (await grow(total, one, start)) ?? total;
    expectValue(await total.result(), subject, expectedFold('reduce', subject, [makeColumn('f32', count, () => 0.1)]));
  });
}

function streams(primitive: 'scan' | 'pool', subject: Subject, variants: readonly FoldOptions[]): Case {
  return defineCase(
    `a streamed ${primitive}, ${subject.name}`,
    async (trial) => {
      for (const options of variants) {
        for (const length of [5, LENGTH]) {
          const [columns, cuts] = [
            randomInputs(trial, subject, length, options.skipNaN ? 0.2 : 0),
            randomCuts(trial.random, length),
          ];
          await trying(`${show(options)} on ${length} items, cut at ${cuts.map(([, end]) => end)}`, async () => {
            const stream = trial.ctx.stream[primitive](subject.operator, options);
            const results = await pipe(
              stream,
              cuts.map((range) => chunkOf(subject, columns, range)),
            );
            expectedFold(primitive, subject, columns, options).forEach((expected, field) => {
              const chunks = results.map((result) => fieldOf(result, subject.outputs[field]!) as Items);
              expectItems(joined(expected.dtype, chunks), expected);
            });
          });
        }
      }
    },
    2 * variants.length,
  );
}

function goesOn(subject: Subject): Case {
  return defineCase(
    `a scan goes on after a state, ${subject.name}`,
    async (trial) => {
      const [columns, cut] = [randomInputs(trial, subject, LENGTH), 1 + trial.random.below(LENGTH - 10)];
      const before = trial.ctx.accumulator(subject.operator, { dtype: columns[0]!.dtype });
      await before.add(chunkOf(subject, columns, [0, cut]));
      const after = await throughJson(before);
      const chunks = [chunkOf(subject, columns, [cut, cut + 5]), chunkOf(subject, columns, [cut + 5, LENGTH])];
      for (const exclusive of [false, true]) {
        const options = { after, exclusive, total: exclusive };
        const whole = await trial.ctx.scan(chunkOf(subject, columns, [cut, LENGTH]), subject.operator, options);
        for (const results of [[whole], await pipe(trial.ctx.stream.scan(subject.operator, options), chunks)]) {
          expectedFold('scan', subject, columns, options).forEach(({ dtype, values, bounds }, field) => {
            const pieces = results.map((result) => fieldOf(result, subject.outputs[field]!) as Items);
            expectItems(joined(dtype, pieces), { dtype, values: values.subarray(cut), bounds: bounds!.subarray(cut) });
          });
        }
      }
    },
    4,
  );
}

// prettier-ignore
const WINDOWS: FoldOptions[] = [
  { window: 64, padding: 'causal' }, { window: 64, padding: 'centered' }, { window: 3, stride: 100 },
  { window: 5000 }, { window: 48, stride: 48, ceil: true }, { window: 9, dilation: 40, stride: 3, padding: [500, 500], fill: 7 },
];

export const streamingCases: Group = (level) => [
  ...atLevel(
    level,
    [checksum, builtIn('argmax', 'f32')],
    [
      ledger,
      builtIn('sum', 'i32'),
      builtIn('std', 'f64'),
      builtIn('min', 'u64'),
      builtIn('count', 'u8'),
      builtIn('ema', 'f32', { alpha: 0.01 }),
    ],
  ).map((subject) => accumulates(subject, true)),
  ...atLevel(level, [], [accumulates(indexedChecksum, false)]),
  defineCase('states of an own operator that uses the index do not merge', async ({ ctx }) => {
    const total = ctx.accumulator(indexedChecksum.operator, { dtype: 'u32' });
    await expectRejection(total.merge(await total.state()), 'unsupported', 'index');
  }),
  ...(['f32', 'f64'] as const).map((dtype) =>
    defineCase(`exact ${dtype} states merge in any order`, async ({ ctx, random }) => {
      const values = scattered(random, LENGTH, -140, 110);
      const { items } = makeColumn(dtype, LENGTH, (i) => values[i]!);
      const start = (): Accumulator => ctx.accumulator(ops.sum({ exact: true }), { dtype });
      const total = start();
      for (const [begin, end] of randomCuts(random, LENGTH).reverse()) {
        const part = start();
        await part.add(items.subarray(begin, end));
        await total.merge(await throughJson(part));
      }
      expectSame(await total.result(), exactSum(dtype, items as Float64Array));
    }),
  ),
  staysAccurate('over many merges', (total, one) => total.merge(one)),
  staysAccurate('when each job resumes the last', async (total, one, start) => {
    const next = start();
    await next.merge(await throughJson(total));
    return next.merge(one).then(() => next);
  }),
  staysAccurate('when each job takes in the last', async (total, one, start) => {
    const next = start();
    await next.merge(one);
    return next.merge(await throughJson(total)).then(() => next);
  }),
  defineCase('a total of integers is refused rather than wrap', async ({ ctx }) => {
    for (const operator of [ops.sum(), ops.mean()]) {
      const total = ctx.accumulator(operator, { dtype: 'i32' });
      await total.add(Int32Array.of(2 ** 31 - 1));
      for (let doubling = 0; doubling < 32; doubling++) await total.merge(await total.state());
      const before = await total.result();
      await expectRejection(total.merge(await total.state()), 'overflow', 'i64');
      expectSame(await total.result(), before);
    }
  }),
  defineCase('a stream keeps the options that it was made with', async ({ ctx }) => {
    const options = { skipNaN: true };
    const stream = ctx.stream.scan(ops.sum(), options);
    options.skipNaN = false;
    expectSame((await pipe(stream, [Float32Array.of(1, NaN, 2)]))[0], Float32Array.of(1, 1, 3));
  }),
  defineCase('a damaged or foreign state is refused', async ({ ctx }) => {
    const total = ctx.accumulator(ops.max(), { dtype: 'f32' });
    await total.add(Float32Array.of(3, 8));
    const state = (await throughJson(total)) as Record<string, unknown>;
    const foreign = [ctx.accumulator(ops.min(), { dtype: 'f32' }), ctx.accumulator(ops.max(), { dtype: 'i32' })];
    const damaged = Object.keys(state).map((key) => ({ ...state, [key]: state[key] === null ? '' : null }));
    for (const bad of [null, 8, {}, ...damaged, ...(await Promise.all(foreign.map(throughJson)))]) {
      await trying(`merging ${show(bad)}`, () => expectRejection(total.merge(bad), 'invalid-argument'));
    }
    await expectRejection(total.add(Float64Array.of(9)), 'invalid-argument');
    expectSame(await total.result(), 8);
  }),
  defineCase('states merge only if their map and skipNaN agree', async ({ ctx }) => {
    const start = (options: Options): Accumulator => ctx.accumulator(ops.sum(), { dtype: 'f32', ...options });
    const state = await throughJson(start({ map: (v: Term) => v.mul(2) }));
    await start({ map: (item: Term) => item.mul(1 + 1) }).merge(state);
    await expectRejection(start({ map: (v: Term) => v.mul(3) }).merge(state), 'invalid-argument', 'map');
    await expectRejection(start({}).merge(state), 'invalid-argument', 'map');
    await expectRejection(
      start({ map: (v: Term) => v.mul(2), skipNaN: true }).merge(state),
      'invalid-argument',
      'skipNaN',
    );
  }),
  ...atLevel(
    level,
    [indexedChecksum],
    [builtIn('sum', 'i32'), builtIn('std', 'f32'), builtIn('argmax', 'f64'), builtIn('ema', 'f32', { alpha: 0.01 })],
  ).map(goesOn),
  streams('scan', checksum, atLevel<FoldOptions>(level, [{}], [{ exclusive: true }])),
  streams('pool', checksum, WINDOWS.slice(0, level === 'full' ? undefined : 3)),
  ...atLevel(
    level,
    [],
    [
      streams('scan', builtIn('argmin', 'f32'), [{}]),
      streams('scan', builtIn('ema', 'f64', { alpha: 0.1 }), [{ skipNaN: true }]),
      streams('scan', builtIn('linearRecurrence', 'f32'), [{}]),
      streams('pool', indexedChecksum, WINDOWS.slice(1, 3)),
      streams('pool', builtIn('mean', 'f32'), [
        WINDOWS[1]!,
        { window: 20, padding: 'causal', minCount: 15, skipNaN: true },
      ]),
    ],
  ),
  defineCase('a streamed compact', async ({ ctx, random }) => {
    const voters = randomVoters(random, { dtype: 'f32', tested: true }, LENGTH, 'clumps');
    const chunks = randomCuts(random, LENGTH).map((range) => voters.column.items.subarray(...range));
    const results = (await pipe(ctx.stream.compact(voters.test), chunks)) as Items[];
    expectItems(joined('f32', results), exactly(gather(voters.column, positionsWhere(LENGTH, voters.passes))));
  }),
  defineCase('a stream takes no more than its reader asks for', async ({ ctx }) => {
    let pulled = 0;
    const source = new ReadableStream({ pull: (controller) => controller.enqueue(Uint32Array.of(++pulled)) });
    const reader = source.pipeThrough(ctx.stream.scan(checksum.operator)).getReader();
    for (let read = 0; read < 3; read++) await reader.read();
    for (let turn = 0; turn < 10; turn++) await ctx.reduce(Uint32Array.of(turn), checksum.operator);
    expectThat(pulled < 10, `3 chunks were read, but ${pulled} were pulled`);
    await reader.cancel();
  }),
];
