// What a plan may need beyond the base set that every backend runs.
import type { AnyPlan } from './plan';
import { isStrided, viewsOf } from './views';

/** An open set: a backend answers `false` for a name that it does not know. `plan.ts` describes each. */
export type Extension = 'faults' | 'gather' | 'groups' | 'quantile' | 'scatter' | 'sort' | 'strides';

/** A plan that core sends only if the backend asks for it. It needs no lowering, since core has its own way. */
export type Offer = 'groupScan' | 'largePool2d' | 'timePool';

export function extensionsOf(plan: AnyPlan<unknown>, views = viewsOf(plan)): Extension[] {
  const needed: Extension[] = [];
  if ('quantile' in plan.kernel && plan.kernel.quantile) needed.push('quantile');
  if (views.some(isStrided)) needed.push('strides');
  if (plan.kind === 'scatter' || plan.kind === 'sort' || plan.kind === 'groups') needed.push(plan.kind);
  if (plan.tables) needed.push('gather');
  if (plan.kernel.raises) needed.push('faults');
  return needed;
}
