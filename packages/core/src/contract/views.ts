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

/** The views that a plan may write, its outputs first. They are added to `views`. */
export function viewsWritten<Buffer>(plan: AnyPlan<Buffer>, views: View<Buffer>[] = []): View<Buffer>[] {
  for (const output of plan.outputs) views.push(output);
  if (plan.kind === 'select') views.push(plan.count);
  if (plan.kind === 'groups') views.push(plan.strays);
  if (plan.status) views.push(plan.status);
  return views;
}

export function viewsOf<Buffer>(plan: AnyPlan<Buffer>): View<Buffer>[] {
  return viewsWritten(plan, viewsRead(plan));
}

export function isStrided(view: View<unknown>): boolean {
  return view.stride !== undefined;
}

/** The items of its buffer from a view's first item to its last. */
export function extentOf({ length, stride = 1 }: View<unknown>): number {
  return length && (length - 1) * stride + 1;
}

/** The same plan on other views. */
export function mapViews<Buffer>(plan: AnyPlan<Buffer>, change: (view: View<Buffer>) => View<Buffer>): AnyPlan<Buffer> {
  const optional = (view: View<Buffer> | undefined): View<Buffer> | undefined => view && change(view);
  const changed = {
    ...plan,
    inputs: plan.inputs.map(change),
    outputs: plan.outputs.map(change),
    tables: plan.tables?.map(change),
    activeLength: optional(plan.activeLength),
    status: optional(plan.status),
  };
  if (changed.kind === 'select') return { ...changed, start: optional(changed.start), count: change(changed.count) };
  if (changed.kind === 'groups') return { ...changed, strays: change(changed.strays) };
  if (!('geometry' in changed) || changed.kind === 'pool' || changed.geometry.kind === 'axis') return changed;
  return { ...changed, geometry: { ...changed.geometry, offsets: change(changed.geometry.offsets) } };
}
