// The headline rows: reduce, scan, pool and vote on dense `f32`.
import type { Task } from '../../../work/task';
import { PRIMITIVES } from '../../common';
import {
  atShare,
  type Goal,
  inSets,
  ofCopy,
  ofCub,
  ofCubSum,
  onF64,
  pool,
  reduceBy,
  row,
  scanBy,
  type TargetRow,
  type Topic,
} from './row';

const { sum, scan, count, compact } = PRIMITIVES;

const LITTLE_SCRATCH: Goal = { kind: 'scratch', atMost: 0.02 };
/** One state an item, for a state of this many fields as wide as an item. */
const stateAnItem = (fields: number): Goal => ({ kind: 'scratch', atMost: fields });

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
  { ...row('scan-u32', scan, ofCub(0.95), LITTLE_SCRATCH), dtype: 'u32' },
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
const sumF64 = (scale: number): TargetRow => onF64(row('sum-f64', sum), scale);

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
  return own ? { ...cuda, goals: [own, ...cuda.goals.slice(1)] } : atShare(0.7, cuda);
}

function cpuRow(name: string, task: Task, [resident, host]: [number, number?], ...more: Goal[]): TargetRow {
  return row(name, task, inSets(resident), ...(host ? [inSets(host, 'host')] : []), ...more);
}

export const folds: Topic = {
  cuda: [
    ...GPU_KERNELS,
    sumF64(0.5),
    ...smaller(ofCub(1 / 1.2)),
    toNumber(1024, { kind: 'speed', peer: 'pytorch', atLeast: 1 }),
    upload('pageable'),
  ],
  webgpu: [...GPU_KERNELS.map(forWebGpu), sumF64(0.5), ...smaller(), toNumber(1024), upload('webgpu-api')],
  cpu: [
    cpuRow('sum', sum, [0.45, 0.9], LITTLE_SCRATCH),
    cpuRow('max', reduceBy('max'), [0.45, 0.9]),
    cpuRow('scan', scan, [1.1, 2.5], LITTLE_SCRATCH),
    { ...row('scan-u32', scan), dtype: 'u32' },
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
  ],
};
