// Plans that look at each item alone: map, ballot, find and the exact sum.
import { EXACT_SUM, type ExactSumPlan, type FindPlan, type Geometry, type MapPlan } from '@upsweep/core/backend';
import type { Code } from '../codegen/code';
import type { Launch, Memory, Struct } from './launch';
import type { Planner } from './planner';
import { planRuns } from './runs';
import { ceilDiv, clamp, floorPowerOfTwo } from './sizes';

/** How many f32 values a bin of `exact-sum.cu` takes before it may round. */
const EXACT_ADDITIONS = 2 ** 13;

export function itemsOf(geometry: Geometry<unknown>): number {
  return geometry.kind === 'axis' ? geometry.outer * geometry.length * geometry.inner : geometry.length;
}

/** `Segments` in `segments.cu`. */
export function segmentsOf(geometry: Geometry<Memory>): Struct {
  const offsets = geometry.kind === 'segments' ? geometry.offsets : undefined;
  return { offsets, count: offsets ? offsets.length - 1 : 0 };
}

function planBallot(planner: Planner, code: Code, plan: MapPlan<Memory>): Launch {
  const { threads, threadBytes } = planner.tuning.ballot;
  const ITEMS = floorPowerOfTwo(Math.min(32, code.unroll, threadBytes / code.inputBytes));
  const length = itemsOf(plan.geometry);
  return {
    variant: {
      code,
      skeleton: 'ballot',
      bounds: planner.bounds(code, threads),
      constants: { ITEMS },
      access: plan.broadcast.map((spread) => (spread ? 'BROADCAST' : 'LOOSE')),
    },
    blocks: ceilDiv(length, threads * ITEMS),
    job: { length },
    columns: plan,
  };
}

export function planMap(planner: Planner, code: Code, plan: MapPlan<Memory>): Launch {
  if (code.outputs[0] === 'bit') return planBallot(planner, code, plan);
  const { batch } = planner.tuning;
  const { geometry, broadcast, inputs, outputs } = plan;
  // Stores suffer more than loads from being out of step.
  const { RUN, RUNS, phase, access } = planRuns(code, [...inputs, ...outputs], outputs[0], batch);
  const NEEDS_PLACE = code.readsIndex || broadcast.includes(true);
  const items = itemsOf(geometry);
  return {
    variant: {
      code,
      skeleton: 'map',
      bounds: planner.bounds(code, batch.threads),
      constants: {
        RUN,
        RUNS,
        NEEDS_PLACE,
        RAGGED: NEEDS_PLACE && geometry.kind === 'segments',
      },
      access: access.map((kind, i) => (broadcast[i] ? 'BROADCAST' : kind)),
    },
    blocks: ceilDiv(items + phase, batch.threads * RUN * RUNS),
    job: {
      segments: segmentsOf(geometry),
      items,
      skew: phase,
      length: geometry.length,
      inner: geometry.kind === 'axis' ? geometry.inner : 1,
    },
    columns: plan,
  };
}

/** Both plans sweep the data with as many blocks as the device holds at once. */
export function planSweep(planner: Planner, code: Code, plan: FindPlan<Memory> | ExactSumPlan<Memory>): Launch {
  const { batch } = planner.tuning;
  const { RUN, RUNS, phase, access } = planRuns(code, plan.inputs, plan.inputs[0], batch);
  const batches = ceilDiv(plan.length + phase, batch.threads * RUN * RUNS);
  const sum = plan.kind === 'exactSum' && { WIDE: plan.type === 'f64', LIMBS: EXACT_SUM[plan.type].limbs };
  const fewest = sum ? ceilDiv(batches, EXACT_ADDITIONS / (RUN * RUNS)) : 1;
  return {
    variant: {
      code,
      skeleton: plan.kind,
      bounds: planner.bounds(code, batch.threads),
      constants: { RUN, RUNS, ...sum },
      access,
    },
    blocks: (resident) => clamp(resident * ceilDiv(fewest, resident), 1, batches),
    sharedBytes: sum && !sum.WIDE ? 16 * 8 * batch.threads : 0,
    job: { length: plan.length, skew: phase },
    columns: plan,
  };
}
