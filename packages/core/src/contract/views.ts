// The views of a plan, wherever it keeps them.
import type { AnyPlan, View } from './plan';

/** The views that a plan only reads, its inputs first. */
export function viewsRead<Buffer>(plan: AnyPlan<Buffer>): View<Buffer>[] {
  const views = [...plan.inputs];
  if (plan.tables) views.push(...plan.tables);
  if (plan.activeLength) views.push(plan.activeLength);
  if ('geometry' in plan && plan.geometry.kind === 'segments') views.push(plan.geometry.offsets);
  if (plan.kind === 'select' && plan.start) views.push(plan.start);
  return views;
}

/** The views that a plan may write, its outputs first. */
export function viewsWritten<Buffer>(plan: AnyPlan<Buffer>): View<Buffer>[] {
  const views = [...plan.outputs];
  if (plan.kind === 'select') views.push(plan.count);
  if (plan.status) views.push(plan.status);
  return views;
}

export function viewsOf<Buffer>(plan: AnyPlan<Buffer>): View<Buffer>[] {
  return viewsRead(plan).concat(viewsWritten(plan));
}
