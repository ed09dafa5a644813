// Histograms, and sums by unsorted keys.
import type { Task } from '../../../work/task';
import { atShare, type Goal, inSets, ofCopy, ofCub, ofPeer, row, type TargetRow, type Topic } from './row';

const histogram = (bins: number, keys?: Task['keys']): Task => ({ primitive: 'histogram', bins, keys });
const sums = (groups: Task['groups']): Task => ({ primitive: 'reduce', groups });

const COUNTS = { '100': 100, '10^4': 1e4, '10^6': 1e6 };
const SKEWS = { lopsided: { spread: 'lopsided' }, zipf: { spread: 'zipf' }, sorted: { sorted: true } } as const;

/** The goals are for 256 and 4,096 bins, and for each count of groups. Skewed keys have none. */
function rows(bins: [Goal, Goal], groups: [Goal, Goal, Goal]): TargetRow[] {
  const counts = Object.entries(COUNTS);
  return [
    ...[256, 4096].map((count, k) => row(`histogram-${count}`, histogram(count), bins[k]!)),
    ...Object.entries(SKEWS).map(([skew, keys]) =>
      row(`histogram-4096-${skew}`, histogram(4096, { ...keys, levels: 4096 })),
    ),
    ...counts.map(([name, levels], k) => row(`groups-${name}`, sums({ levels }), groups[k]!)),
    ...Object.entries(SKEWS).flatMap(([skew, keys]) =>
      counts.map(([name, levels]) => row(`groups-${name}-${skew}`, sums({ ...keys, levels }))),
    ),
  ];
}

const ON_GPU = rows(
  [ofCub(1), ofCub(5)],
  [ofCopy(0.5), ofPeer('pytorch-deterministic', 10), ofPeer('pytorch-deterministic', 6)],
);

/** luma.gl adds floats by compare and swap, so it is asked only at a smaller size. */
const BESIDE_LUMA = [row('histogram-256-2^22', histogram(256)), row('groups-10^4-2^22', sums({ levels: 1e4 }))].map(
  (target) => ({
    ...target,
    length: 2 ** 22,
  }),
);

export const groups: Topic = {
  cuda: ON_GPU,
  webgpu: [...ON_GPU.map((target) => atShare(0.5, target)), ...BESIDE_LUMA],
  cpu: rows([inSets(2), inSets(2)], [inSets(2), inSets(3), inSets(10)]),
};
