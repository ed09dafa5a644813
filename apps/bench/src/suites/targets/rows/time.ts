// Windows over time, and rolling medians.
import { atShare, type Goal, inSets, ofCopy, ofPeer, onF64, pool, row, type TargetRow, type Topic } from './row';

/** The target is for about 1,000 items a window. The other rows show the time against the window, and in bursts. */
function means(goal: Goal, scale: number): TargetRow[] {
  return [
    row('time-mean-10^3', pool('mean', 1000, { by: 'steady' }), goal),
    ...[1, 2, 4, 5, 6].map((power) => row(`time-mean-10^${power}`, pool('mean', 10 ** power, { by: 'steady' }))),
    ...[3, 6].map((power) => row(`time-mean-10^${power}-bursty`, pool('mean', 10 ** power, { by: 'bursty' }))),
  ].map((target) => onF64(target, scale));
}

/** The goals are for windows of 9, 101 and 1,001. */
function medians(goals: [Goal, Goal, Goal], scale: number): TargetRow[] {
  return [
    ...[9, 101, 1001].map((window, k) => row(`pool-median-${window}`, pool('median', window), goals[k]!)),
    ...[4, 5, 6].map((power) => row(`pool-median-10^${power}`, pool('median', 10 ** power))),
    row('time-median-10^3', pool('median', 1000, { by: 'steady' })),
    row('time-median-10^3-bursty', pool('median', 1000, { by: 'bursty' })),
  ].map((target) => ({ ...target, scale }));
}

const GPU_MEDIANS = medians([ofCopy(0.5), ofPeer('cupy', 10), ofPeer('cupy', 200)], 1 / 16);

export const time: Topic = {
  cuda: [...means(ofCopy(0.4), 1), ...GPU_MEDIANS],
  webgpu: [...means(ofCopy(0.4 * 0.15), 0.5), ...GPU_MEDIANS.map((target) => atShare(0.5, target))],
  cpu: [...means(inSets(20), 1), ...medians([inSets(10), inSets(50), inSets(60)], 1)],
};
