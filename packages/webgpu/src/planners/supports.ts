// Which extensions run here. Core lowers the rest.
import {
  type AnyPlan,
  type Extension,
  type FoldKernel,
  itemBytes,
  type Offer,
  type TimePoolPlan,
  viewsOf,
} from '@upsweep/core/backend';
import { Planner, powerOfTwo, type Target } from './planner';

/** Room in workgroup memory for the totals of a scan, and for small variables. */
const SPARE_BYTES = 256;
/** Tables are never smaller, so that few groups share a shader. */
const LEAST_SLOTS = 128;

export const tableSlots = (groups: number): number => Math.max(powerOfTwo(groups), LEAST_SLOTS);

function tableFits({ lanes, limits, tuning }: Target, { operator }: FoldKernel, groups: number): boolean {
  const stateBytes = operator.state.length * Math.max(...operator.state.map(itemBytes));
  const bytes = tableSlots(groups) * (stateBytes + 4) + lanes.max * stateBytes + SPARE_BYTES;
  const { leastLanes, tableBytes } = tuning.groups;
  return lanes.min >= leastLanes && bytes <= Math.min(tableBytes, limits.maxComputeWorkgroupStorageSize);
}

/** The first shape of workgroup whose tile holds a window of a quantile with room to spare. `items` is odd. */
export function quantileTile(
  target: Target,
  { quantile }: FoldKernel,
  size: number,
): { threads: number; items: number } | undefined {
  const { lanes, limits, tuning } = target;
  const placeBytes = quantile!.dtype.endsWith('64') ? 12 : 8;
  const tiles = tuning.quantile.tiles.map((wanted) => {
    const threads = new Planner(target).threads(wanted.threads);
    const room = limits.maxComputeWorkgroupStorageSize - SPARE_BYTES - (4 * threads) / lanes.min;
    return { ...wanted, threads, items: (Math.min(wanted.items, Math.floor(room / placeBytes / threads)) - 1) | 1 };
  });
  return tiles.find(({ threads, items, windowShare }) => size <= threads * items * windowShare);
}

function quantileSlides(target: Target, plan: AnyPlan<unknown>): boolean {
  if (plan.kind !== 'pool') return false;
  const { shortestWindow, shortestLine } = target.tuning.quantile;
  const { size, stride, dilation } = plan.window;
  const { outer, length, inner } = plan.geometry;
  const isPlain = inner === 1 && dilation === 1 && stride <= size;
  const isLong = size >= shortestWindow && (outer === 1 || length >= shortestLine);
  return isPlain && isLong && quantileTile(target, plan.kernel, size) !== undefined;
}

/** The states in a tree of totals over `length` items, of which each node covers four below it. */
export const treeNodes = (length: number): number => Math.floor(length / 3) + 1;

function treeFits({ limits }: Target, { kernel, inputs }: TimePoolPlan<unknown>): boolean {
  const stateBytes = kernel.operator.state.reduce((bytes, type) => bytes + itemBytes(type), 0);
  return (
    treeNodes(inputs[0]!.length) * stateBytes <= Math.min(limits.maxStorageBufferBindingSize, limits.maxBufferSize)
  );
}

function bindsStatus({ limits }: Target, plan: AnyPlan<unknown>): boolean {
  // The status word needs a binding, and all plans but a map may need one for scratch memory.
  const bindings = viewsOf({ ...plan, status: undefined }).length + (plan.kind === 'map' ? 1 : 2);
  return bindings <= limits.maxStorageBuffersPerShaderStage;
}

export function supports(extension: Extension | Offer, plan: AnyPlan<unknown>, target: Target): boolean {
  if (extension === 'faults') return plan.kind !== 'find' && plan.kind !== 'exactSum' && bindsStatus(target, plan);
  if (extension === 'quantile') return quantileSlides(target, plan) && bindsStatus(target, plan);
  if (extension === 'timePool' && plan.kind === 'timePool') return treeFits(target, plan) && bindsStatus(target, plan);
  if (extension === 'groups' && plan.kind === 'groups') {
    return tableFits(target, plan.kernel, plan.outputs[0]!.length) && bindsStatus(target, plan);
  }
  return ['gather', 'scatter', 'sort', 'strides'].includes(extension);
}
