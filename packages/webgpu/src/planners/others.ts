// The planners of all but plain reductions and scans. Even the names of their files would weigh on a first load.
import { type AnyPlan, lazy } from '@upsweep/core/backend';

export const PLANNERS = {
  map: lazy(async () => (await import('./map')).map),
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

function plannerName(plan: AnyPlan<unknown>): keyof typeof PLANNERS {
  if (plan.kind === 'pool' && plan.kernel.quantile) return 'quantile';
  if (plan.kind !== 'reduce' && plan.kind !== 'scan') return plan.kind as keyof typeof PLANNERS;
  return plan.geometry.kind === 'segments' ? 'segments' : 'reduceInOrder';
}

export const otherPlanner = (plan: AnyPlan<unknown>): unknown => PLANNERS[plannerName(plan)].now();
