// Prepared steps: many runs, counts that stay on the device, and parameters.
import { assemble, randomInputs } from '../checks/fold';
import { gather, positionsWhere } from '../checks/selection';
import { answerOf, ballotOf } from '../checks/vote';
import { builtIn } from '../oracles/built-ins';
import { expectedFold, type FoldOptions, type Primitive } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum } from '../oracles/own-operators';
import { type DeviceArray, ops, type Options, param, type Term } from '../support/api';
import { randomColumn, randomOffsets } from '../support/data';
import { type Column, columnOf, type DType, makeColumn } from '../support/dtypes';
import {
  exactly,
  type Expected,
  expectItems,
  expectRejection,
  expectSame,
  expectThat,
  expectThrow,
  show,
} from '../support/expect';
import { atLevel, type Case, defineCase, type Group, type Trial } from '../support/trial';
import { randomVoters } from '../support/voters';

const LENGTH = 40_009;
const ACTIVE_LENGTHS = [LENGTH - 1, 0, 1, 33, 4096, 16_897, LENGTH + 1, 2 ** 32 - 1];

const head = ({ dtype, items }: Column, length: number): Column => ({ dtype, items: items.subarray(0, length) });

interface Work {
  readonly column: Column;
  /** What comes between the input and the options. */
  readonly middle: unknown;
  readonly options?: Options;
  expected(length: number): Expected;
}

/** Prepares once, and changes only the count on the device between runs. */
function withActiveLength(name: string, title: string, workOf: (trial: Trial) => Work): Case {
  return defineCase(
    `activeLength in ${name}, ${title}`,
    async (trial) => {
      const { column, middle, options, expected } = workOf(trial);
      const whole = expected(LENGTH);
      await trial.staged(`a prepared ${name}`, trial.placements(1, 'device'), async (stage) => {
        const x = await stage.input(column);
        const out = (await stage.output(whole.dtype, whole.values.length)) as DeviceArray;
        const activeLength = (await stage.output('u32', 1)) as DeviceArray;
        const poison = await out.read();
        const step = await trial.ctx.prepare(name, x, middle, { ...options, out, activeLength });
        for (const active of ACTIVE_LENGTHS) {
          await Promise.all([out.write(poison), activeLength.write(Uint32Array.of(active))]);
          step.run();
          const [got, wanted] = [await out.read(), expected(Math.min(active, LENGTH))];
          const filled = wanted.values.length;
          expectItems(got.subarray(0, filled), wanted, `with ${active} active, out`);
          expectSame(got.subarray(filled), poison.subarray(filled), `with ${active} active, the rest of out`);
        }
        step.dispose();
      });
    },
    2,
  );
}

function activeFold(primitive: Primitive, subject: Subject, options: FoldOptions = {}): Case {
  return withActiveLength(primitive, `${subject.name} ${show(options)}`, (trial) => {
    const [column] = randomInputs(trial, subject, LENGTH) as [Column];
    const expected = (length: number): Expected =>
      expectedFold(primitive, subject, [head(column, length)], options)[0]!;
    return { column, middle: subject.operator, options: { ...options }, expected };
  });
}

function activeVote(vote: 'ballot' | 'count' | 'any' | 'all'): Case {
  return withActiveLength(`vote.${vote}`, 'f32', ({ random }) => {
    const pattern = vote === 'any' ? 'one' : vote === 'all' ? 'all but one' : 'half';
    const voters = randomVoters(random, { dtype: 'f32', tested: true }, LENGTH, pattern);
    const expected = (length: number): Expected =>
      vote === 'ballot'
        ? exactly({ dtype: 'u32', items: ballotOf(voters, length) })
        : exactly(columnOf(vote === 'count' ? 'u32' : 'u8', [Number(answerOf(vote, voters, 0, length))]));
    return { column: voters.column, middle: voters.test, expected };
  });
}

const activeMap = withActiveLength('map', 'u8', ({ random }) => {
  const column = randomColumn(random, 'u8', LENGTH);
  const expected = (length: number): Expected => exactly(makeColumn('u8', length, (i) => Number(column.items[i]) + 1));
  return { column, middle: (x: Term) => x.add(1).to('u8'), expected };
});

function rerun(primitive: Primitive, subject: Subject, title: string, layout: (trial: Trial) => FoldOptions): Case {
  return defineCase(`${primitive} runs again on new contents, ${title}`, async (trial) => {
    const [length, options] = [60_000, layout(trial)];
    const rounds = [0, 1, 2].map(() => randomInputs(trial, subject, length));
    const expected = rounds.map((columns) => expectedFold(primitive, subject, columns, options)[0]!);
    await trial.staged(`a prepared ${primitive}`, trial.placements(1, 'device'), async (stage) => {
      const x = (await stage.output(subject.inputs[0]!.dtype, length)) as DeviceArray;
      const out = (await stage.output(expected[0]!.dtype, expected[0]!.values.length)) as DeviceArray;
      const offsets = await stage.words(options.offsets);
      const settings = { ...options, ...(offsets && { offsets }), out };
      const step = await trial.ctx.prepare(primitive, assemble(subject.inputs, [x]), subject.operator, settings);
      // Nothing is awaited until the end, so only the order of the calls keeps the rounds apart.
      const reads = rounds.map(([column]) => {
        const written = x.write(column!.items);
        step.run();
        step.run();
        return Promise.all([out.read(), written]);
      });
      step.dispose();
      (await Promise.all(reads)).forEach(([got], round) =>
        expectItems(got, expected[round]!, `in round ${round}, out`),
      );
    });
  });
}

function chain(selector: 'compact' | 'indices', dtype: DType): Case {
  return defineCase(`${selector} of ${dtype} hands its count to the next step`, async (trial) => {
    const { ctx, random } = trial;
    const column = makeColumn(dtype, LENGTH, () => random.below(100));
    const [room, limit] = [LENGTH >> 1, param(dtype, 0)];
    await trial.staged(`${selector}, then reduce`, trial.placements(2, 'device'), async (stage) => {
      const x = await stage.input(column);
      const [kept, count, sum] = [
        await stage.output('u32', room),
        await stage.output('u32', 1),
        await stage.output('u32', 1),
      ] as DeviceArray[];
      const steps = [
        await ctx.prepare(selector, x, (v: Term) => v.lt(limit), { out: kept, outCount: count }),
        await ctx.prepare('reduce', kept, checksum.operator, { out: sum, activeLength: count }),
      ];
      const limits = [30, 0, 100, 1];
      const frames = limits.map((value) => {
        limit.set(value);
        for (const step of steps) step.run();
        return Promise.all([count!.read(), sum!.read()]);
      });
      for (const [frame, [gotCount, gotSum]] of (await Promise.all(frames)).entries()) {
        const passing = positionsWhere(LENGTH, (i) => column.items[i]! < limits[frame]!);
        const selected = selector === 'compact' ? gather(column, passing) : columnOf('u32', passing);
        expectSame(gotCount, Uint32Array.of(passing.length), `in frame ${frame}, the count`);
        expectItems(
          gotSum,
          expectedFold('reduce', checksum, [head(selected, room)])[0]!,
          `in frame ${frame}, the checksum`,
        );
      }
      for (const step of steps) step.dispose();
    });
  });
}

const activeCompact = defineCase('activeLength in compact', async (trial) => {
  const voters = randomVoters(trial.random, { dtype: 'f32', tested: true }, LENGTH, 'half');
  for (const active of [0, 33, 16_897, 2 ** 32 - 1]) {
    const wanted = gather(voters.column, positionsWhere(Math.min(active, LENGTH), voters.passes));
    await trial.staged(`${active} active`, trial.placements(1, 'device'), async (stage) => {
      const x = await stage.input(voters.column);
      const [out, outCount] = [await stage.output('f32', LENGTH), await stage.output('u32', 1)];
      const activeLength = await stage.words(Uint32Array.of(active));
      const step = await trial.ctx.prepare('compact', x, voters.test, { out, outCount, activeLength });
      step.run();
      step.dispose();
      stage.allow(out, wanted.items.length);
      await stage.expect(outCount, exactly(columnOf('u32', [wanted.items.length])), 'the count');
      await stage.expect(out.subarray(0, wanted.items.length), exactly(wanted));
    });
  }
});

const manyRuns = defineCase('each of many queued runs sees its own parameters', async ({ ctx }) => {
  const [x, narrow, wide] = [await ctx.alloc('u64', 300), param('u32', 0), param('u64', 0n)];
  const step = await ctx.prepare('map', x, (v: Term) => v.mul(3n).add(narrow.to('u64')).bitXor(wide), { out: x });
  let wanted = 0n;
  for (let run = 0; run < 300; run++) {
    narrow.set(run);
    wide.set(BigInt(run) << 40n);
    step.run();
    wanted = BigInt.asUintN(64, wanted * 3n + BigInt(run)) ^ (BigInt(run) << 40n);
  }
  expectSame(await x.read(), new BigUint64Array(300).fill(wanted));
  step.dispose();
  x.dispose();
});

const lifetimes = defineCase(
  'a step shows its source, and refuses to run once anything is disposed',
  async ({ ctx }) => {
    const [x, out] = [await ctx.alloc('u32', 9), await ctx.alloc('u32', 9)];
    const [first, second] = [
      await ctx.prepare('scan', x, ops.sum(), { out }),
      await ctx.prepare('scan', x, ops.sum(), { out }),
    ];
    expectThat(typeof first.source === 'string' && first.source.length > 0, 'step.source should be text');
    await expectRejection(ctx.prepare('scan', x, ops.sum()), 'invalid-argument', 'out');
    await expectRejection(ctx.prepare('scan', new Uint32Array(9), ops.sum(), { out }), 'invalid-argument');
    await expectRejection(ctx.prepare('sort', x, ops.sum(), { out }), 'invalid-argument', 'sort');
    first.dispose();
    expectThrow(() => first.run(), 'disposed');
    second.run();
    x.dispose();
    expectThrow(() => second.run(), 'disposed');
    second.dispose();
    out.dispose();
  },
);

export const preparedCases: Group = (level) => [
  rerun('scan', checksum, 'flat', () => ({})),
  rerun('reduce', checksum, 'flat', () => ({})),
  rerun('scan', indexedChecksum, 'by segments', ({ random }) => ({
    offsets: randomOffsets(random, 60_000, 'power law'),
  })),
  rerun('pool', checksum, 'with a huge window', () => ({ window: 20_000 })),
  ...atLevel(
    level,
    [],
    [
      rerun('reduce', indexedChecksum, 'by segments', ({ random }) => ({
        offsets: randomOffsets(random, 60_000, 'huge among tiny'),
      })),
      rerun('scan', indexedChecksum, 'down columns', () => ({ shape: [20_000, 3], axis: 0 })),
      rerun('pool', indexedChecksum, 'in two dimensions', () => ({ shape: [200, 300], window: [13, 15], stride: 2 })),
    ],
  ),
  ...atLevel(
    level,
    [
      activeFold('reduce', checksum),
      activeFold('scan', checksum),
      activeFold('pool', checksum, { window: 64, padding: 'centered' }),
      activeFold('scan', builtIn('ema', 'f64', { alpha: 0.1 }), { reverse: true }),
      activeVote('ballot'),
      activeVote('any'),
    ],
    [
      activeFold('reduce', builtIn('mean', 'f32')),
      activeFold('scan', indexedChecksum, { reverse: true, exclusive: true }),
      activeFold('scan', builtIn('max', 'i8')),
      activeFold('scan', builtIn('sum', 'u32'), { exclusive: true, total: true }),
      activeFold('pool', checksum, { window: 3 }),
      activeFold('pool', checksum, { window: 48, stride: 48, ceil: true }),
      activeFold('pool', checksum, { window: 20_000, padding: 'centered' }),
      activeFold('pool', checksum, { window: 40, dilation: 3, padding: [7, 30] }),
      activeFold('pool', builtIn('mean', 'f32'), { window: 9, padding: 'centered' }),
      activeFold('pool', builtIn('mean', 'f64'), { window: 70, padding: 'centered' }),
      activeVote('count'),
      activeVote('all'),
      activeMap,
    ],
  ),
  activeCompact,
  ...atLevel(level, [chain('compact', 'u32')], [chain('indices', 'f64')]),
  manyRuns,
  lifetimes,
];
