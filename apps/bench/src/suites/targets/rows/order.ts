// Sorts, top-k and the median.
import type { Task } from '../../../work/task';
import {
  atShare,
  type Goal,
  inSets,
  ofCub,
  ofCubSum,
  ofPeer,
  onF64,
  reduceBy,
  row,
  type TargetRow,
  type Topic,
} from './row';

const sort: Task = { primitive: 'sort' };
const pairs: Task = { ...sort, values: true };
const top: Task = { primitive: 'topK', k: 1000 };

const ONE_MORE_COPY: Goal = { kind: 'scratch', atMost: 1.1 };
const LOGITS = { rows: 64, columns: 151_936 };

/** These have no target of their own. They show that no kind of keys falls off the fast path. */
const PATTERNS = [
  row('sort-equal', { ...sort, keys: { levels: 1 } }),
  row('sort-sorted', { ...sort, keys: { sorted: true } }),
  row('sort-few', { ...sort, keys: { levels: 16 } }),
  row('median-few', { ...reduceBy('median'), keys: { levels: 16 } }),
];

const atSize = (power: number, target: TargetRow): TargetRow => ({
  ...target,
  name: `${target.name}-2^${power}`,
  length: 2 ** power,
});
const small = (...powers: number[]): TargetRow[] => powers.map((power) => atSize(power, row('sort', sort)));

const onGpu = (scaleOfF64: number): TargetRow[] => [
  row('sort', sort, ofCub(1.05), ONE_MORE_COPY),
  row('sort-pairs', pairs, ofCub(1.05), ONE_MORE_COPY),
  row('argsort', { primitive: 'argsort' }),
  ...[32, 1024].map((segments) => row(`sort-segments-${segments}`, { ...sort, segments }, ofCub(3))),
  row('top-1000', top, ofCubSum(1 / 2.5)),
  row('median', reduceBy('median'), ofCubSum(1 / 3.5)),
  {
    ...row('top-50-of-rows', { ...top, k: 50, matrix: { rows: LOGITS.rows } }, ofPeer('pytorch', 2)),
    length: LOGITS.rows * LOGITS.columns,
  },
  { ...row('sort-u32', sort, ofCub(1.05)), dtype: 'u32' },
  onF64(row('sort-f64', sort, ofCub(1.05)), scaleOfF64),
  ...PATTERNS,
  ...small(10, 13, 16, 18),
  ...[20, 24].flatMap((power) =>
    [row('sort', sort, ofCub(1.05)), row('sort-pairs', pairs, ofCub(1.05))].map((target) => atSize(power, target)),
  ),
];

export const order: Topic = {
  cuda: onGpu(1),
  webgpu: [
    ...onGpu(0.5).map((target) => atShare(0.5, target)),
    { ...atSize(22, row('sort-pairs', pairs, ofPeer('luma.gl', 1.5), ofPeer('playcanvas', 1.5))), dtype: 'u32' },
  ],
  cpu: [
    row('sort', sort, inSets(15), ONE_MORE_COPY),
    row('sort-pairs', pairs, ONE_MORE_COPY),
    row('argsort', { primitive: 'argsort' }, inSets(25)),
    ...[32, 1024].map((segments) => row(`sort-segments-${segments}`, { ...sort, segments })),
    row('top-1000', top, inSets(1.5)),
    row('median', reduceBy('median'), inSets(3)),
    { ...row('sort-u32', sort, inSets(15)), dtype: 'u32' },
    onF64(row('sort-f64', sort)),
    ...PATTERNS,
    ...small(10, 13, 16, 20),
  ],
};
