// Estimates of work, by which it is shared out.
import { type AnyPlan, type FoldKernel, type Fn, itemBytes, type Node, type View } from '@upsweep/core/backend';
import { vectorsIn } from '../codegen/simd/pack';
import { COSTS, SHAPES } from '../tuning';
import type { Phase } from './launch';

const costs = /* @__PURE__ */ new WeakMap<Fn, number>();

function costOfNode(node: Node): number {
  if (node.op === 'load') return COSTS.scattered;
  return (
    vectorsIn(node.type) * (node.op === 'exp' || node.op === 'log' ? COSTS.transcendental : Number('args' in node))
  );
}

function costOfFn(fn: Fn): number {
  let cost = costs.get(fn);
  if (cost === undefined) costs.set(fn, (cost = fn.nodes.reduce((sum, node) => sum + costOfNode(node), 0)));
  return cost;
}

const EXTRA_COSTS: Partial<Record<AnyPlan<unknown>['kind'], number>> = {
  exactSum: COSTS.exactSum,
  scatter: COSTS.scattered,
  sort: COSTS.sortPass,
  timePool: COSTS.timeSearch,
  groups: COSTS.scattered,
  groupScan: COSTS.scattered,
};

/** The last of a kernel's line of twins, which is the quickest on a CPU. */
export function hastiestOf({ hasty }: FoldKernel): FoldKernel | undefined {
  return hasty?.hasty ? hastiestOf(hasty) : hasty;
}

/** A kernel that gives the same results sooner, and never gives up. */
export function twinOf(kernel: FoldKernel): FoldKernel | undefined {
  const twin = hastiestOf(kernel);
  return twin?.raises ? undefined : twin;
}

export function withTwin<Plan extends { kernel: FoldKernel }>(plan: Plan): Plan {
  const twin = twinOf(plan.kernel);
  return twin ? { ...plan, kernel: twin } : plan;
}

/** A long flat reduce with a twin that may give up. The plan itself runs only if that raises a fault. */
export function hastyPlanOf<Buffer>(plan: AnyPlan<Buffer>): AnyPlan<Buffer> | undefined {
  if (plan.kind !== 'reduce' || !plan.kernel.hasty?.raises || plan.kernel.raises) return undefined;
  const isOneLongLine = plan.outputs[0]!.length === 1 && plan.geometry.length >= SHAPES.longLine;
  return isOneLongLine && plan.geometry.kind === 'axis'
    ? { ...plan, kernel: plan.kernel.hasty, status: undefined }
    : undefined;
}

const CACHE_LINE_BYTES = 64;

/** Memory comes in whole lines, so a strided column also pays for what lies between its items. */
function addGaps(cost: number, { stride, storage }: View<unknown>): number {
  return stride ? cost + COSTS.gapByte * Math.min((stride - 1) * itemBytes(storage), CACHE_LINE_BYTES) : cost;
}

/** About how many vector instructions four items take. */
export function costOf({ kind, kernel, inputs, outputs }: AnyPlan<unknown>): number {
  const gaps = outputs.reduce(addGaps, inputs.reduce(addGaps, 0));
  const memory = COSTS.memory + kernel.inputs.length + gaps + (EXTRA_COSTS[kind] ?? 0);
  if ('item' in kernel) return memory + costOfFn(kernel.item);
  const {
    lift,
    combine,
    append = combine,
    finish,
  } = ((kind === 'pool' ? hastiestOf : twinOf)(kernel) ?? kernel).operator;
  if (kernel.quantile) return memory + costOfFn(lift) + COSTS.quantile;
  const finishing = kind === 'reduce' || kind === 'groups' ? 0 : costOfFn(finish);
  return (
    memory +
    costOfFn(lift) +
    costOfFn(append) * (kind === 'pool' || kind === 'timePool' ? COSTS.poolCombines : 1) +
    finishing
  );
}

export function workOf(phases: readonly Phase[], cost: number): number {
  let items = 0;
  for (const { tasks, taskItems } of phases) items += tasks * taskItems;
  return cost * items;
}
