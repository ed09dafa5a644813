// What users bring most often: `f64` with gaps, bytes, host arrays and small calls.
import type { Task } from '../../../work/task';
import { PRIMITIVES } from '../../common';
import {
  type Goal,
  inSets,
  ofCopy,
  ofCub,
  onF64,
  pool,
  reduceBy,
  row,
  scanBy,
  type TargetRow,
  type Topic,
} from './row';

const { sum, scan, compact } = PRIMITIVES;

function withGaps(op: 'mean' | 'std', window: number, scale: number, ...goals: Goal[]): TargetRow {
  return onF64(row(`gaps-${op}-${window}`, pool(op, window, { skipNaN: true }), ...goals), scale);
}

const gapsOnGpu = (mean: number, std: number): TargetRow[] =>
  [20, 1440].flatMap((window) => [
    withGaps('mean', window, 0.5, ofCopy(mean)),
    withGaps('std', window, 0.5, ofCopy(std)),
  ]);

const emaF64 = (scale: number, ...goals: Goal[]): TargetRow =>
  onF64(row('scan-ema-f64', scanBy('ema'), ...goals), scale);

const rgba = (goal: Goal): TargetRow => ({
  ...row('rgba-max-5x5', pool('max', 5, { matrix: 'square', channels: 4 }), goal),
  dtype: 'u8',
});

const onHost = (name: string, task: Task, goal: Goal): TargetRow => ({
  ...row(`host-${name}`, task, goal),
  length: 1e6,
  times: ['host'],
});
const againstLoop = (name: string, task: Task): TargetRow =>
  onHost(name, task, { kind: 'speed', peer: 'loop', time: 'host', atLeast: 1 });

const againstOwn = (name: string, task: Task, wording: string, atMost: number, other: Task): TargetRow =>
  onHost(name, task, { kind: 'versus', wording, time: 'host', atMost, task: other });

const SMALL_TASKS = { sum, mean: reduceBy('mean'), scan, 'pool-mean-20': pool('mean', 20) };

const small = (call: 'awaited' | 'synchronous', length: number, ...goals: Goal[]): TargetRow[] =>
  Object.entries(SMALL_TASKS).map(([name, task]) => ({
    ...row(`${call}-${name}`, task, ...goals),
    call,
    length,
    times: ['host'],
  }));

const CAPPED = [
  row('sum', sum, ofCub(0.97)),
  row('scan', scan, ofCub(1)),
  row('compact', compact, ofCub(1)),
  row('sort', { primitive: 'sort' }, ofCub(1)),
  row('pool-max-4096', pool('max', 4096)),
];

/** The limits of an A100, of Ampere and Ada cards for desktops, and of Turing. CUB keeps the whole card. */
const withLessSharedMemory = [163, 99, 64].flatMap((kib) =>
  CAPPED.map((target): TargetRow => ({
    ...target,
    name: `shared-${kib}k-${target.name}`,
    maxSharedBytes: kib * 1024,
    times: ['resident'],
  })),
);

const unanimous: Task = { primitive: 'vote.equal', unanimous: true };

export const ordinary: Topic = {
  cuda: [...gapsOnGpu(0.7, 0.4), emaF64(0.5), rgba(ofCopy(0.5)), ...small('awaited', 1000), ...withLessSharedMemory],
  webgpu: [
    ...gapsOnGpu(0.15, 0.03),
    emaF64(0.5, ofCopy(0.08)),
    rgba(ofCopy(0.2)),
    ...small('awaited', 1000),
    ...[1000, 3000, 9000].flatMap((window) =>
      (['max', 'mean'] as const).map((op) => row(`pool-${op}-${window}`, pool(op, window), ofCopy(0.7))),
    ),
  ],
  cpu: [
    withGaps('mean', 1440, 1, inSets(5)),
    withGaps('std', 1440, 1, inSets(10)),
    withGaps('mean', 20, 1),
    withGaps('std', 20, 1),
    emaF64(1),
    rgba(inSets(1.5)),
    ...small('awaited', 1000),
    ...small('synchronous', 200, { kind: 'latency', time: 'host', atMostMs: 0.002 }),
    againstLoop('sum', sum),
    againstLoop('scan', scan),
    againstLoop('compact', compact),
    againstLoop('ema', scanBy('ema')),
    againstLoop('pool-sum-64', pool('sum', 64)),
    againstLoop('norm-of-triples', { ...reduceBy('norm'), matrix: { columns: 3 } }),
    againstLoop('segments-1-to-3', { ...sum, segments: 'tiny' }),
    { ...againstLoop('rgb-max-2x2', pool('max', 2, { matrix: 'square', channels: 3, stride: 2 })), dtype: 'u8' },
    againstLoop('pool-stride-100', pool('max', 10, { stride: 100 })),
    againstLoop('equal', unanimous),
    ...(['reduce', 'scan', 'shift'] as const).map((primitive) =>
      againstLoop(`${primitive}-by-groups`, { primitive, groups: { levels: 100 } }),
    ),
    onF64(againstLoop('sum-f64', sum)),
    onF64(againstLoop('scan-f64', scan)),
    onF64(againstLoop('ema-f64', scanBy('ema'))),
    againstOwn('equal-early', { primitive: 'vote.equal' }, '# the time of reading every item', 0.25, unanimous),
    ...Object.entries({ sum, scan }).map(([name, task]): TargetRow => ({
      ...againstOwn(`${name}-of-numbers`, { ...task, hostForm: 'plain' }, '# the time of copying it first', 1.2, {
        ...task,
        hostForm: 'copied',
      }),
      dtype: 'f64',
    })),
  ],
};
