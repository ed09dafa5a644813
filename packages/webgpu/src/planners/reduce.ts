// Reductions along an axis.
import { type Axis, type ReducePlan, wholeLine } from '@upsweep/core/backend';
import { operatorOf } from '../codegen/operator';
import { direct } from './direct';
import { inputsOf, outputsOf } from './flow';
import { fold } from './fold';
import type { Backing, Planner } from './planner';
import { reduceTiles } from './scan';

export function reduce(planner: Planner, plan: ReducePlan<Backing>): void {
  const operator = operatorOf(plan.kernel);
  const source = { ...(plan.geometry as Axis), reads: inputsOf(plan) };
  const { direct: tiny, wideColumns, rolled } = planner.target.tuning;
  if (!rolled && source.length <= tiny.taps && source.outer * source.inner > 1) {
    return direct(planner, operator, source, wholeLine(source.length), outputsOf(plan));
  }
  // Items that must stay in order are coalesced by way of workgroup memory, unless the columns see to it.
  const totals = (!operator.commutes && source.inner < wideColumns && reduceTiles(planner, operator, source)) || source;
  fold(planner, operator, totals, wholeLine(totals.length), outputsOf(plan));
}
