// Writes to places that the items name: plain stores, or integer tallies through shared memory.
import type { ScatterPlan } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Launch, Memory } from './launch';
import type { Planner } from './planner';
import { planRuns } from './runs';
import { ceilDiv, floorCount, floorPowerOfTwo } from './sizes';

function planStores(planner: Planner, code: Code, plan: ScatterPlan<Memory>): Launch {
  const { batch } = planner.tuning;
  const { RUN, RUNS, phase, access } = planRuns(code, plan.inputs, plan.inputs[0], batch);
  return {
    variant: {
      code,
      skeleton: 'scatter',
      bounds: planner.bounds(code, batch.threads),
      constants: { RUN, RUNS },
      access,
    },
    blocks: ceilDiv(plan.length + phase, batch.threads * RUN * RUNS),
    job: { length: plan.length, skew: phase, capacity: plan.outputs[0]!.length },
    columns: plan,
  };
}

function planTally(planner: Planner, code: Code, plan: ScatterPlan<Memory>): Launch {
  const { tally } = planner.tuning;
  const { multiprocessors, sharedBytesPerBlock } = planner.device;
  const { length, combine } = plan;
  const capacity = plan.outputs[0]!.length;
  const { RUN, RUNS, phase, access } = planRuns(code, plan.inputs, plan.inputs[0], tally);
  const batches = ceilDiv(length + phase, tally.threads * RUN * RUNS);

  // A block should have an item for each slot that it has to clear and drain.
  const worthwhile = Math.max(tally.cachedPlaces, length / multiprocessors);
  const SMALL = capacity <= worthwhile && planner.fits(code, (capacity + 1) * code.outputBytes);
  const slotBytes = code.outputBytes + (SMALL ? 0 : 4);
  const room = floorCount((sharedBytesPerBlock * tally.tableShare) / slotBytes);
  const copies = SMALL ? floorPowerOfTwo(Math.min(tally.maxCopies, room / capacity, worthwhile / capacity)) : 1;
  const slots = SMALL ? (capacity + 1) * copies : Math.min(tally.cachedPlaces, room);
  return {
    variant: {
      code,
      skeleton: 'tally',
      bounds: planner.bounds(code, tally.threads),
      constants: { RUN, RUNS, SMALL, ADDS: combine === 'add', KEEPS_LEAST: combine === 'min' },
      access,
    },
    blocks: (resident) =>
      Math.min(batches, SMALL ? resident : Math.max(resident, ceilDiv(batches, tally.cachedBatches))),
    sharedBytes: slots * slotBytes,
    job: { length, skew: phase, capacity, slots, copies },
    columns: plan,
  };
}

export function planScatter(planner: Planner, code: Code, plan: ScatterPlan<Memory>): Launch {
  return (plan.combine === 'store' ? planStores : planTally)(planner, code, plan);
}
