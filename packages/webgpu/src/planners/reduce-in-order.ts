// Reductions whose items must stay in order. They are coalesced by way of a scan's tiles, unless the columns see to it.
import type { ReducePlan } from '@upsweep/core/backend';
import { operatorFor } from './flow';
import type { Backing, Planner } from './planner';
import { reduce } from './reduce';
import { reduceTiles } from './scan';

export function reduceInOrder(planner: Planner, plan: ReducePlan<Backing>): void {
  reduce(planner, plan, (source) => {
    const isNarrow = source.inner < planner.target.tuning.wideColumns;
    return (isNarrow && reduceTiles(planner, operatorFor(planner, plan, plan.kernel), source)) || source;
  });
}
