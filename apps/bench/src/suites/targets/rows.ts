// The speed and memory targets, as data. Each is a ratio within one run.
import type { PeerName } from '../../peers/registry';
import type { Rig } from '../../run/suite';
import type { DType } from '../../work/dtypes';
import type { Task } from '../../work/work';
import { PRIMITIVES } from '../common';

export type Goal =
  /** At least this multiple of a peer's speed: on the row's own work, or on a plain sum. */
  | { readonly kind: 'speed'; readonly peer: PeerName | 'pageable'; readonly atLeast: number; readonly ofSum?: true }
  /** At least this share of a plain copy's bandwidth. */
  | { readonly kind: 'copy'; readonly atLeast: number }
  | { readonly kind: 'either'; readonly goals: readonly Goal[] }
  /** At most this multiple of the time of `TypedArray.set` on the input. */
  | { readonly kind: 'sets'; readonly time: 'resident' | 'host'; readonly atMost: number }
  | { readonly kind: 'latency'; readonly time: 'resident' | 'host'; readonly atMostMs: number }
  /** At most this multiple of the input's bytes. */
  | { readonly kind: 'scratch'; readonly atMost: number }
  /** At most this multiple of the time for a tenth of the items. */
  | { readonly kind: 'growth'; readonly atMost: number };

export interface TargetRow {
  readonly name: string;
  readonly task: Task;
  readonly goals: readonly Goal[];
  /** Times the upload of the input, or an awaited sum to a JS number, in place of a prepared step. */
  readonly call?: 'upload' | 'sum-to-host';
  readonly dtype?: DType;
  /** The length, as a multiple of the backend's size. */
  readonly scale?: number;
  /** A length that stays as it is under `--size`. */
  readonly length?: number;
}

export const SIZES = { gpu: 2 ** 28, cpu: 2 ** 24 };

type Op = NonNullable<Task['op']>;

const { sum, scan, count, compact } = PRIMITIVES;
const reduceBy = (op: Op): Task => ({ primitive: 'reduce', op });
const scanBy = (op: Op): Task => ({ primitive: 'scan', op });
const pool = (op: Op, window: number, more?: Partial<Task>): Task => ({ primitive: 'pool', op, window, ...more });

const ofCub = (atLeast: number): Goal => ({ kind: 'speed', peer: 'cub', atLeast });
const ofCubSum = (atLeast: number): Goal => ({ kind: 'speed', peer: 'cub', atLeast, ofSum: true });
const ofCopy = (atLeast: number): Goal => ({ kind: 'copy', atLeast });
const LITTLE_SCRATCH: Goal = { kind: 'scratch', atMost: 0.02 };
/** One state an item, for a state of this many fields as wide as an item. */
const stateAnItem = (fields: number): Goal => ({ kind: 'scratch', atMost: fields });

const row = (name: string, task: Task, ...goals: Goal[]): TargetRow => ({ name, task, goals });

const GPU_KERNELS: TargetRow[] = [
  row('sum', sum, ofCub(0.97), LITTLE_SCRATCH),
  row('max', reduceBy('max'), ofCubSum(0.97)),
  row('extent', reduceBy('extent'), ofCubSum(0.97)),
  row('argmax', reduceBy('argmax'), ofCubSum(0.93)),
  row('count', count, ofCubSum(0.97)),
  row('ballot', { primitive: 'vote.ballot' }, ofCubSum(0.93)),
  row('variance', reduceBy('variance'), ofCubSum(0.8)),
  row('logsumexp', reduceBy('logSumExp'), ofCubSum(0.8)),
  row('sum-exact', reduceBy('exactSum'), ofCubSum(0.85)),
  row('scan', scan, { kind: 'either', goals: [ofCub(1.15), ofCopy(0.9)] }, LITTLE_SCRATCH),
  row('scan-max', scanBy('max'), ofCopy(0.7)),
  row('scan-ema', scanBy('ema'), ofCopy(0.7), LITTLE_SCRATCH),
  row('scan-recurrence', scanBy('linearRecurrence'), ofCopy(0.7)),
  row('compact', compact, ofCub(1.1), LITTLE_SCRATCH),
  ...(['max', 'mean'] as const).flatMap((op) => [
    row(`pool-${op}-3`, pool(op, 3), ofCopy(0.9)),
    row(`pool-${op}-64`, pool(op, 64), ofCopy(0.85)),
    row(`pool-${op}-4096`, pool(op, 4096), ofCopy(0.85)),
    row(`pool-${op}-2^20`, pool(op, 2 ** 20), ofCopy(0.3), stateAnItem(1)),
  ]),
  row('pool-std-4096', pool('std', 4096), ofCopy(0.3), stateAnItem(3)),
  ...([4, 32, 1024, 2 ** 24, 'power-law'] as const).map((segments) =>
    row(`segments-${segments === 2 ** 24 ? '2^24' : segments}`, { ...sum, segments }, ofCopy(0.6)),
  ),
  ...([0, 1] as const).flatMap((axis) => [
    row(`axis${axis}-sum`, { ...sum, matrix: 'square', axis }, ofCopy(0.9)),
    row(`axis${axis}-scan`, { ...scan, matrix: 'square', axis }, ofCopy(0.65)),
  ]),
  row('pool2d-2x2', pool('max', 2, { matrix: 'square', stride: 2 }), ofCopy(0.8)),
  row('pool2d-15x15', pool('max', 15, { matrix: 'square', stride: 1 }), ofCopy(0.35), stateAnItem(1)),
];

/** It has no target. On a GPU it moves as many bytes as the `f32` sum. */
const sumF64 = (scale: number): TargetRow => ({ ...row('sum-f64', sum), dtype: 'f64', scale });

/** The smaller of the two sizes must lie past the caches. */
const growth = (scale: number): TargetRow[] =>
  (['sum', 'scan', 'pool-max-64', 'compact'] as const).map((name) => ({
    ...row(`growth-${name}`, PRIMITIVES[name], { kind: 'growth', atMost: 12 }),
    scale,
  }));

const smaller = (...goals: Goal[]): TargetRow[] =>
  [16, 20, 24].flatMap((power) =>
    Object.entries({ sum, scan, compact }).map(([name, task]) => ({
      ...row(`${name}-2^${power}`, task, ...goals),
      length: 2 ** power,
    })),
  );

const toNumber = (length: number, ...goals: Goal[]): TargetRow => ({
  ...row('sum-to-number', sum, ...goals),
  call: 'sum-to-host',
  length,
});

const upload = (peer: 'pageable' | 'webgpu-api'): TargetRow => ({
  ...row('upload', sum, { kind: 'speed', peer, atLeast: 3 }),
  call: 'upload',
  scale: 0.5,
});

/** WebGPU aims at 70% of a CUDA target, except in the sum and the scan. */
function forWebGpu(cuda: TargetRow): TargetRow {
  const own = { sum: ofCub(0.93), scan: ofCub(0.95) }[cuda.name];
  const [first, ...rest] = cuda.goals as [Extract<Goal, { atLeast: number }>, ...Goal[]];
  return { ...cuda, goals: [own ?? { ...first, atLeast: first.atLeast * 0.7 }, ...rest] };
}

function cpuRow(name: string, task: Task, [resident, host]: [number, number?], ...more: Goal[]): TargetRow {
  const plain: Goal[] = host ? [{ kind: 'sets', time: 'host', atMost: host }] : [];
  return row(name, task, { kind: 'sets', time: 'resident', atMost: resident }, ...plain, ...more);
}

export const TARGET_ROWS: Record<Rig['name'], readonly TargetRow[]> = {
  cuda: [
    ...GPU_KERNELS,
    ...growth(1),
    sumF64(0.5),
    ...smaller(ofCub(1 / 1.2)),
    toNumber(1024, { kind: 'speed', peer: 'pytorch', atLeast: 1 }),
    upload('pageable'),
  ],
  webgpu: [
    ...GPU_KERNELS.map(forWebGpu),
    ...growth(1),
    sumF64(0.5),
    ...smaller(),
    toNumber(1024),
    upload('webgpu-api'),
  ],
  cpu: [
    cpuRow('sum', sum, [0.45, 0.9], LITTLE_SCRATCH),
    cpuRow('max', reduceBy('max'), [0.45, 0.9]),
    cpuRow('scan', scan, [1.1, 2.5], LITTLE_SCRATCH),
    cpuRow('compact', compact, [1.3, 2.2], LITTLE_SCRATCH),
    ...[3, 64, 4096].map((window) => cpuRow(`pool-max-${window}`, pool('max', window), [3.5, 7])),
    ...[64, 4096].map((window) => cpuRow(`pool-sum-${window}`, pool('sum', window), [3.5, 7])),
    cpuRow('scan-ema', scanBy('ema'), [2.5]),
    cpuRow('segments-ragged', { ...sum, segments: 'ragged' }, [2]),
    cpuRow('sum-exact', reduceBy('exactSum'), [2.5]),
    row('variance', reduceBy('variance')),
    row('logsumexp', reduceBy('logSumExp')),
    cpuRow('pool-std-64', pool('std', 64, { skipNaN: true }), [10], stateAnItem(3)),
    sumF64(1),
    toNumber(
      1000,
      { kind: 'latency', time: 'resident', atMostMs: 0.01 },
      { kind: 'latency', time: 'host', atMostMs: 0.01 },
    ),
    ...growth(10),
  ],
};
