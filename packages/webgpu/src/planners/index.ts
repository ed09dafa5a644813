// Turns a plan into dispatches. Most planners build on that of scans. The others load when a plan first needs them.
import { type AnyPlan, lazy } from '@upsweep/core/backend';
import { coverColumns } from '../codegen/bindings';
import { PARTS } from './parts';
import { type Backing, type Column, Planner, type Target } from './planner';
import { scanAxis } from './scan';

const reductions = lazy(() => import('./reduce'));
const others = lazy(() => import('./others'));

type AddPlan = (planner: Planner, plan: AnyPlan<Backing>) => void;

function plannerFor(plan: AnyPlan<unknown>): unknown {
  if (plan.kind === 'scan' && plan.geometry.kind === 'axis') return scanAxis;
  const isPlain = plan.kind === 'reduce' && plan.geometry.kind === 'axis' && plan.kernel.operator.commutative;
  return isPlain ? reductions.now().reduce : others.now().otherPlanner(plan);
}

export async function preloadPlanners(): Promise<unknown> {
  const parts = [reductions, ...Object.values(PARTS), ...Object.values((await others()).PLANNERS)];
  return Promise.all(parts.map(async (load) => load()));
}

/** Neighbouring views of a written buffer share a binding. Where they are too long for one, the inputs are copied. */
function separateInputs(planner: Planner, plan: AnyPlan<Backing>): AnyPlan<Backing> {
  const { inputs, tables = [], outputs } = plan;
  const isWritten = (column: Column): boolean => outputs.some((output) => output.buffer === column.buffer);
  const read = [...inputs, ...tables];
  if (!read.some(isWritten) || coverColumns([...read, ...outputs], isWritten, planner.target.limits)) return plan;
  return PARTS.words.now().onCopies(planner, plan, isWritten);
}

/** Call it through `untilLoaded`. */
export function planOf(plan: AnyPlan<GPUBuffer>, target: Target): Planner {
  const addPlan = plannerFor(plan) as AddPlan;
  const planner = new Planner(target);
  addPlan(planner, separateInputs(planner, plan));
  return planner;
}
