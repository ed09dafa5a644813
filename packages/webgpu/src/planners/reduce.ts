// Reductions along an axis.
import { type Axis, type ReducePlan, wholeLine } from '@upsweep/core/backend';
import { direct } from './direct';
import { inputsOf, operatorFor, outputsOf, type Source } from './flow';
import { fold } from './fold';
import type { Backing, Planner } from './planner';

/** `shrink` may first bring the source down to totals. */
export function reduce(planner: Planner, plan: ReducePlan<Backing>, shrink?: (source: Source) => Source): void {
  const operator = operatorFor(planner, plan, plan.kernel);
  const source = { ...(plan.geometry as Axis), reads: inputsOf(plan) };
  const { direct: tiny, rolled } = planner.target.tuning;
  if (!rolled && source.length <= tiny.taps && source.outer * source.inner > 1) {
    return direct(planner, operator, source, wholeLine(source.length), outputsOf(plan));
  }
  const totals = shrink?.(source) ?? source;
  fold(planner, operator, totals, wholeLine(totals.length), outputsOf(plan));
}
