// Windows over time: a tree of totals over all the items, and then the results, a few thousand a task.
import { countedByIndex, type TimePoolPlan } from '@upsweep/core/backend';
import { packBytes } from '../codegen/operator';
import { LANES } from '../codegen/simd/pack';
import { readSizes } from '../codegen/tasks';
import { threadBytes, writeTimePool } from '../kernels/time-pool';
import { TIME } from '../tuning';
import { type Launch, tilePhase } from './launch';

export function planner(plan: TimePoolPlan<unknown>, results: number): Launch {
  const items = plan.inputs[0]!.length;
  const leaves = Math.floor(items / TIME.leafItems);
  const stateBytes = packBytes(countedByIndex(plan.kernel)) / LANES;
  const [reachLow, reachHigh] = [Number(plan.reach & 0xffff_ffffn), Number(plan.reach >> 32n)];
  // Whole packs are stored, and the last may reach beyond the root.
  const sizes = { items, first: plan.first, results, leaves, treeNodes: 2 * (leaves + LANES), reachLow, reachHigh };
  return {
    variant: `time ${plan.holdsOwnTime} ${plan.resamples} ${plan.tables!.map(({ storage }) => storage)}`,
    write: () => writeTimePool(plan, readSizes(sizes)),
    sizes,
    phases: [
      tilePhase('leaves', leaves * TIME.leafItems),
      { name: 'branches', tasks: 1, taskItems: leaves },
      { name: 'results', tasks: Math.ceil(results / TIME.taskResults), taskItems: TIME.taskResults },
    ],
    sharedBytes: sizes.treeNodes * stateBytes,
    slotBytes: 0,
    threadBytes: threadBytes(stateBytes),
  };
}
