// Finds the planner for a plan. Each comes with its kernels, when a call first needs it.
import {
  type AnyPlan,
  type Eventually,
  type Extension,
  type Geometry,
  type GroupScanPlan,
  type GroupsPlan,
  isStrided,
  lazy,
  type Offer,
  type PoolPlan,
  roundingGroups,
  type View,
} from '@upsweep/core/backend';
import { isNear } from '../codegen/addresses';
import { LANES } from '../codegen/simd/pack';
import { QUANTILE, SHAPES } from '../tuning';
import type { Planner } from './launch';
import { alongLines } from './lines';

export const LINES = {
  reduce: /* @__PURE__ */ lazy(async () => alongLines((await import('../kernels/line-reduce')).lineReduce)),
  scan: /* @__PURE__ */ lazy(async () => alongLines((await import('../kernels/line-scan')).lineScan)),
};

export const others = /* @__PURE__ */ lazy(() => import('./others'));

function liesInLines(geometry: Geometry<unknown>): boolean {
  if (geometry.kind !== 'axis') return true;
  return geometry.inner === 1 && (geometry.outer < LANES || geometry.length > SHAPES.shortRowItems);
}

function moduleFor(plan: AnyPlan<unknown>): unknown {
  if ((plan.kind === 'reduce' || plan.kind === 'scan') && liesInLines(plan.geometry)) return LINES[plan.kind]();
  const table = others();
  return table instanceof Promise ? table.then(() => moduleFor(plan)) : table.PLANNERS[table.plannerName(plan)]();
}

/** Calls `use` with the plan's planner: at once, if that is loaded. */
export function withPlanner<Result>(
  plan: AnyPlan<unknown>,
  use: (planner: Planner) => Eventually<Result>,
): Eventually<Result> {
  const loaded = moduleFor(plan) as Eventually<{ planner: Planner }>;
  return loaded instanceof Promise ? loaded.then(({ planner }) => use(planner)) : use(loaded.planner);
}

function shortestSlidingWindow({ kernel, geometry, window }: PoolPlan<unknown>): number {
  const sharesNetworks = geometry.outer === 1 && window.stride === 1 && !kernel.quantile!.dtype.endsWith('64');
  return sharesNetworks ? QUANTILE.window.leastFlat : QUANTILE.window.least;
}

function countTangles({ kernel }: GroupsPlan<unknown> | GroupScanPlan<unknown>): number {
  return roundingGroups(kernel.operator).filter(({ isSum }) => !isSum).length;
}

function mostEntries({ length }: { length: number }): number {
  const { least, most, anItem } = SHAPES.largeEntries;
  return Math.min(most, least + anItem * length);
}

export function supports(extension: Extension | Offer, plan: AnyPlan<unknown>): boolean {
  switch (extension) {
    case 'gather':
    case 'scatter':
    case 'sort':
    case 'timePool':
      return true;
    case 'strides':
      return plan.kind !== 'sort';
    case 'faults':
      return (
        plan.kind !== 'find' && plan.kind !== 'exactSum' && plan.kind !== 'sort' && plan.kernel.outputs[0] !== 'bit'
      );
    case 'largePool2d':
      if (plan.kind !== 'pool2d' || plan.kernel.operator.state.length > 1) return false;
      return plan.vertical.size + plan.horizontal.size <= SHAPES.planeWindowSides;
    case 'groups':
      if (plan.kind !== 'groups') return false;
      return plan.outputs[0]!.length <= (countTangles(plan) ? mostEntries(plan) : SHAPES.mostGroups);
    case 'groupScan':
      // A table ends all its chains at once, which would show in one that the item leaves alone.
      return (
        plan.kind === 'groupScan' && countTangles(plan) <= 1 && (plan.count + 1) * plan.period <= mostEntries(plan)
      );
    case 'quantile':
      if (plan.kind !== 'pool' || plan.geometry.inner > 1 || plan.window.dilation > 1) return false;
      return plan.window.size >= shortestSlidingWindow(plan) && plan.window.size <= QUANTILE.window.most;
    default:
      return false;
  }
}

/** The items in a line, or in all of the input where it has no lines. For windows over time, the results. */
export function lengthOf(plan: AnyPlan<unknown>): number {
  if (plan.kind === 'timePool') return plan.outputs[0]!.length;
  return 'geometry' in plan ? plan.geometry.length : 'length' in plan ? plan.length : 0;
}

/** Names the code for each column: dense, one item throughout, or strided, near or far. It is empty if all are dense. */
export function spacingOf({ inputs, outputs }: AnyPlan<unknown>): string {
  if (!inputs.some(isStrided) && !outputs.some(isStrided)) return '';
  return [...inputs, ...outputs]
    .map((view) => (view.stride ? (isNear(view) ? 'n' : 'f') : (view.stride ?? '-')))
    .join('');
}

/** The views that the kernel addresses, in the order of `columnsOf`. */
export function columnViews<Buffer>(plan: AnyPlan<Buffer>): View<Buffer>[] {
  const views = [...plan.inputs];
  for (const output of plan.outputs) views.push(output);
  if (plan.tables) views.push(...plan.tables);
  if (plan.kind === 'select') views.push(plan.count);
  else if (plan.kind === 'groups') views.push(plan.strays);
  else if ('geometry' in plan && plan.geometry.kind === 'segments') views.push(plan.geometry.offsets);
  return views;
}
