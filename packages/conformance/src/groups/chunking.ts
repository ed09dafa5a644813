// Arrays larger than one view of the backend, reached cheaply through limits of a few kilobytes.
import { checkFold, type FoldCall } from '../checks/fold';
import { checkBroadcast, checkMap } from '../checks/map';
import { checkRuns, checkSelection } from '../checks/selection';
import { checkVote } from '../checks/vote';
import { builtIn } from '../oracles/built-ins';
import type { Primitive } from '../oracles/folds';
import type { Subject } from '../oracles/loop';
import { checksum, indexedChecksum, ledger } from '../oracles/own-operators';
import type { Vote } from '../support/api';
import { randomColumn, randomMask, randomOffsets, SEGMENT_KINDS } from '../support/data';
import { makeColumn } from '../support/dtypes';
import { expectRejection, expectSame, expectThat, show } from '../support/expect';
import type { Placement } from '../support/stage';
import { atLevel, type Case, defineCase, type Group, type Trial } from '../support/trial';
import { randomVoters } from '../support/voters';
import { checkExactSum, scattered } from './exact-sums';
import { randomKeys } from './selection';

const LENGTH = 20_011;
const FLOATS = { dtype: 'f32', tested: true } as const;

/** Runs on the cramped context, on the host and on the device. */
function cramped(name: string, run: (trial: Trial, placements: Placement[]) => Promise<void>, cost = 2): Case {
  return defineCase(
    name,
    (trial) => run(trial.cramped(), [...trial.placements(1, 'host'), ...trial.placements(1, 'device')]),
    cost,
  );
}

function fold(primitive: Primitive, subject: Subject, call: FoldCall = {}, masked = false): Case {
  return cramped(
    `${primitive}, ${subject.name} ${show(call)}${masked ? ' under a mask' : ''}`,
    async (trial, placements) => {
      for (const length of call.shape ? [undefined] : [8192, 8193, LENGTH]) {
        const mask = masked ? randomMask(trial.random, length!) : undefined;
        await checkFold(trial, primitive, subject, { ...call, length, mask, placements });
      }
    },
  );
}

function segments(primitive: Primitive, call: FoldCall = {}): Case {
  return cramped(
    `${primitive} by segments ${show(call)}`,
    async (trial, placements) => {
      for (const kind of SEGMENT_KINDS) {
        const offsets = randomOffsets(trial.random, LENGTH, kind, trial.random.chance(0.3));
        await checkFold(trial, primitive, indexedChecksum, { ...call, length: LENGTH, offsets, placements });
      }
    },
    4,
  );
}

export const chunkingCases: Group = (level) => [
  ...atLevel(
    level,
    [
      fold('reduce', checksum),
      fold('scan', checksum),
      fold('pool', checksum, { window: 64, padding: 'centered' }),
      fold('reduce', indexedChecksum, { shape: [700, 31] }),
    ],
    [
      fold('reduce', builtIn('argmax', 'f32'), {}, true),
      fold('reduce', ledger),
      fold('reduce', builtIn('sum', 'i32')),
      fold('scan', indexedChecksum, { exclusive: true, reverse: true }, true),
      fold('scan', builtIn('sum', 'u32'), { exclusive: true, total: true }),
      fold('scan', builtIn('std', 'f64'), { skipNaN: true }),
      fold('pool', indexedChecksum, { window: 33, stride: 7, dilation: 5, padding: [200, 200], ceil: true }, true),
      fold('pool', builtIn('mean', 'f32'), { window: 1500, padding: 'causal' }),
      fold('pool', checksum, { window: 3, stride: 9000 }),
      fold('scan', indexedChecksum, { shape: [2, 10_007] }),
      fold('reduce', indexedChecksum, { shape: [7001, 3], axis: 0 }),
      fold('scan', indexedChecksum, { shape: [2, 3001, 5], axis: 1 }),
      fold('pool', indexedChecksum, { shape: [7001, 3], axis: 0, window: 9 }),
      fold('pool', indexedChecksum, { shape: [40, 21, 23], window: [3, 3], stride: 2 }),
      fold('pool', indexedChecksum, { shape: [200, 101], window: [13, 12], stride: 1, padding: 'centered' }),
      segments('reduce'),
      segments('scan'),
      segments('scan', { reverse: true, exclusive: true }),
    ],
  ),
  cramped('compact', (trial, placements) =>
    checkSelection(trial, 'compact', randomVoters(trial.random, FLOATS, LENGTH, 'half'), placements),
  ),
  cramped('the exact sum', (trial, placements) =>
    checkExactSum(trial, 'f32', scattered(trial.random, LENGTH, -20, 20), {}, placements),
  ),
  ...atLevel<Vote>(level, ['ballot', 'findIndex'], ['all', 'count', 'equal']).map((vote) =>
    cramped(`vote.${vote}`, async (trial, placements) => {
      for (const pattern of ['one', 'clumps', 'none'] as const) {
        await checkVote(trial, vote, randomVoters(trial.random, FLOATS, LENGTH, pattern), { placements });
      }
    }),
  ),
  ...atLevel(
    level,
    [],
    [
      ...(['indices', 'partition'] as const).map((selector) =>
        cramped(selector, (trial, placements) =>
          checkSelection(trial, selector, randomVoters(trial.random, FLOATS, LENGTH, 'half'), placements),
        ),
      ),
      cramped('runs', (trial, placements) => checkRuns(trial, randomKeys(trial.random, 'f32', LENGTH), placements)),
      cramped('map', (trial, placements) => checkMap(trial, 'u32', LENGTH, placements)),
      cramped('a broadcast', async (trial, placements) => {
        await checkBroadcast(trial, { shape: [700, 31] }, placements);
        await checkBroadcast(trial, { shape: [7001, 3], axis: 0 }, placements);
        await checkBroadcast(trial, { offsets: randomOffsets(trial.random, LENGTH, 'middling') }, placements);
      }),
      cramped(
        'sums stay accurate over many chunks',
        async (trial) => {
          const call = { columns: [makeColumn('f32', 1_000_000, () => 0.1)], placements: trial.placements(1, 'host') };
          await checkFold(trial, 'reduce', builtIn('sum', 'f32'), call);
        },
        8,
      ),
    ],
  ),
  cramped('onProgress rises to the total, and a signal stops the work', async ({ ctx, random }) => {
    const { items } = randomColumn(random, 'u32', LENGTH);
    const reports: [number, number][] = [];
    const wanted = await ctx.reduce(items, checksum.operator, {
      onProgress: (...report: [number, number]) => reports.push(report),
    });
    expectThat(
      reports.length > 2 && reports.every(([done], i) => !i || done >= reports[i - 1]![0]),
      `progress was ${show(reports)}`,
    );
    expectSame(reports.at(-1), [LENGTH, LENGTH], 'the last report');

    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await expectRejection(ctx.scan(items, checksum.operator, options), 'aborted');
    expectSame(await ctx.reduce(items, checksum.operator), wanted, 'after the abort, the result');
  }),
];
