// Turns a plan into dispatches. Most planners build on that of scans. The others load when a plan first needs them.
import { type AnyPlan, itemBytes, lazy } from '@upsweep/core/backend';
import { coverColumns, rangeOf } from '../codegen/bindings';
import { need, PARTS } from './parts';
import { type Backing, type Column, Planner, type Target } from './planner';
import { scanAxis } from './scan';

const PLANNERS = {
  map: lazy(async () => (await import('./map')).map),
  reduce: lazy(async () => (await import('./reduce')).reduce),
  reduceInOrder: lazy(async () => (await import('./reduce-in-order')).reduceInOrder),
  segments: lazy(async () => (await import('./segments')).foldSegments),
  pool: lazy(async () => (await import('./pool')).poolAxis),
  pool2d: lazy(async () => (await import('./planes')).poolPlanes),
  select: lazy(async () => (await import('./votes')).select),
  find: lazy(async () => (await import('./votes')).find),
  exactSum: lazy(async () => (await import('./exact-sum')).exactSum),
  scatter: lazy(async () => (await import('./scatter')).scatter),
  sort: lazy(async () => (await import('./sort')).sort),
  groups: lazy(async () => (await import('./groups')).groups),
  timePool: lazy(async () => (await import('./time-pool')).timePool),
  quantile: lazy(async () => (await import('./quantile')).quantile),
};

type AddPlan = (planner: Planner, plan: AnyPlan<Backing>) => void;

function plannerName(plan: AnyPlan<unknown>): keyof typeof PLANNERS | 'scan' {
  if (plan.kind === 'pool' && plan.kernel.quantile) return 'quantile';
  if ((plan.kind === 'reduce' || plan.kind === 'scan') && plan.geometry.kind === 'segments') return 'segments';
  if (plan.kind === 'reduce' && !plan.kernel.operator.commutative) return 'reduceInOrder';
  return plan.kind as keyof typeof PLANNERS;
}

export function preloadPlanners(): Promise<unknown> {
  return Promise.all(Object.values({ ...PLANNERS, ...PARTS }).map(async (load) => load()));
}

/** Neighbouring views of a written buffer share a binding. Where they are too long for one, the inputs are copied. */
function separateInputs(planner: Planner, plan: AnyPlan<Backing>): AnyPlan<Backing> {
  const { inputs, tables = [], outputs } = plan;
  const isWritten = (column: Column): boolean => outputs.some((output) => output.buffer === column.buffer);
  const read = [...inputs, ...tables];
  if (!read.some(isWritten) || coverColumns([...read, ...outputs], isWritten, planner.target.limits)) return plan;
  const { copy } = need(PARTS.words);
  const move = (input: Column): Column => {
    if (!isWritten(input)) return input;
    const { start, end } = rangeOf(input, 8);
    const words = copy(planner, { buffer: input.buffer, storage: 'u32', offset: start / 4, length: (end - start) / 4 });
    return {
      ...input,
      buffer: words.buffer,
      offset: input.offset + (4 * words.offset - start) / itemBytes(input.storage),
    };
  };
  return { ...plan, inputs: inputs.map(move), tables: tables.map(move) };
}

/** Call it through `withParts`. */
export function planOf(plan: AnyPlan<GPUBuffer>, target: Target): Planner {
  const name = plannerName(plan);
  const addPlan = (name === 'scan' ? scanAxis : need<unknown>(PLANNERS[name])) as AddPlan;
  const planner = new Planner(target);
  addPlan(planner, separateInputs(planner, plan));
  return planner;
}
