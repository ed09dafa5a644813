// How a layout's tasks are shared out. None of this changes a result.
import { MAX_CHAINED_BATCHES } from '../addresses';
import type { Layout, Phase } from '../kernels/layout';
import { workOf } from '../kernels/plans';
import { PACE } from '../tuning';
import { aligned } from './heap';
import type { Batches } from './threads';

export function countThreads(layout: Layout, cost: number, most: number): number {
  const work = workOf(layout, cost);
  if (work < PACE.inlineWork) return 1;
  return Math.min(most, Math.max(...layout.phases.map(({ tasks }) => tasks)), Math.floor(work / PACE.threadWork));
}

export function batchesOf({ phases, isChained }: Layout, cost: number): Batches[] {
  const batchOf = ({ tasks, taskItems, serial }: Phase): number =>
    serial ? tasks : Math.ceil(PACE.batchWork / cost / taskItems);
  const last = phases.at(-1)!;
  const chainedBatch = isChained && Math.max(batchOf(last), Math.ceil(last.tasks / MAX_CHAINED_BATCHES));
  return phases.map((phase) => ({ name: phase.name, tasks: phase.tasks, batch: chainedBatch || batchOf(phase) }));
}

/** Tasks that are streamed run one after the other, and take turns at two slots. */
export function sharedBytesOf({ phases, sharedBytes, slotBytes }: Layout, streamed: boolean): number {
  return aligned(sharedBytes + (streamed ? 2 : phases[0]!.tasks + 1) * slotBytes);
}
