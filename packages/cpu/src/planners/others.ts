// The planners of all but folds along lines. Even the names of their files would weigh on a first load.
import { type AnyPlan, lazy } from '@upsweep/core/backend';

export const PLANNERS = {
  shortRows: /* @__PURE__ */ lazy(() => import('./short-rows')),
  strips: /* @__PURE__ */ lazy(() => import('./strips')),
  items: /* @__PURE__ */ lazy(() => import('./items')),
  pool: /* @__PURE__ */ lazy(() => import('./pool')),
  exactSum: /* @__PURE__ */ lazy(() => import('./exact-sum')),
  scatter: /* @__PURE__ */ lazy(() => import('./scatter')),
  groups: /* @__PURE__ */ lazy(() => import('./groups')),
  quantile: /* @__PURE__ */ lazy(() => import('./quantile')),
  sort: /* @__PURE__ */ lazy(() => import('./sort')),
  timePool: /* @__PURE__ */ lazy(() => import('./time-pool')),
};

export function plannerName(plan: AnyPlan<unknown>): keyof typeof PLANNERS {
  switch (plan.kind) {
    case 'reduce':
    case 'scan':
      return plan.geometry.kind === 'axis' && plan.geometry.inner > 1 ? 'strips' : 'shortRows';
    case 'pool':
    case 'pool2d':
      return plan.kind === 'pool' && plan.kernel.quantile ? 'quantile' : 'pool';
    case 'groupScan':
      return 'groups';
    case 'map':
    case 'select':
    case 'find':
      return 'items';
    default:
      return plan.kind;
  }
}
