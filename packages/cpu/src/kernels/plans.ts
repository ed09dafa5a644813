// Picks the kernel for a plan, and estimates what it costs.
import { type Fn, type Plan, unsupported, type View } from '@upsweep/core/backend';
import { layOutExactSum } from './exact-sum';
import { layOutFind } from './find';
import type { Layout } from './layout';
import { layOutLines } from './lines';
import { layOutMap } from './map';
import { layOutPool } from './pool-layout';
import { layOutSelect } from './select';
import { hasShortRows, layOutShortRows } from './short-rows';
import { layOutStrips } from './strips';

/** What a load and a store, a lowered `exp` or `log`, and an exact addition cost beside one node; combines an item in a pool. */
const COSTS = { memory: 6, transcendental: 30, exactSum: 10, poolCombines: 3 };

/** The items in a line, or in all of the input where it has no lines. */
export function lengthOf(plan: Plan<unknown>): number {
  return 'geometry' in plan ? plan.geometry.length : 'length' in plan ? plan.length : 0;
}

/** A `length` below the plan's own is an active length: it gives the same variant, and needs no more scratch. */
export function layOut(plan: Plan<unknown>, length: number): Layout {
  switch (plan.kind) {
    case 'map':
      return layOutMap(plan, length);
    case 'reduce':
    case 'scan': {
      const { geometry } = plan;
      if (geometry.kind === 'axis' && geometry.inner > 1) return layOutStrips(plan, geometry);
      if (geometry.kind === 'axis' && hasShortRows(geometry)) return layOutShortRows(plan, geometry);
      return layOutLines(plan, length);
    }
    case 'pool':
      return layOutPool(plan, length);
    case 'select':
      return layOutSelect(plan, length);
    case 'find':
      return layOutFind(plan, length);
    case 'exactSum':
      return layOutExactSum(plan, length);
    default:
      throw unsupported(`The CPU backend has no kernel for a ${plan.kind} plan.`);
  }
}

/** The views that the kernel addresses, in the order of `columnsOf`. */
export function viewsOf<Buffer>(plan: Plan<Buffer>): View<Buffer>[] {
  const views = [...plan.inputs, ...plan.outputs];
  if (plan.kind === 'select') views.push(plan.count);
  else if ('geometry' in plan && plan.geometry.kind === 'segments') views.push(plan.geometry.offsets);
  return views;
}

function costOfFn({ nodes }: Fn): number {
  let cost = 0;
  for (const node of nodes)
    if ('args' in node) cost += node.op === 'exp' || node.op === 'log' ? COSTS.transcendental : 1;
  return cost;
}

/** About how many vector instructions four items take. */
export function costOf({ kind, kernel }: Plan<unknown>): number {
  const memory = COSTS.memory + kernel.inputs.length + (kind === 'exactSum' ? COSTS.exactSum : 0);
  if ('item' in kernel) return memory + costOfFn(kernel.item);
  const { lift, combine, finish } = kernel.operator;
  const finishing = kind === 'reduce' ? 0 : costOfFn(finish);
  return memory + costOfFn(lift) + costOfFn(combine) * (kind === 'pool' ? COSTS.poolCombines : 1) + finishing;
}

export function workOf({ phases }: Layout, cost: number): number {
  return cost * phases.reduce((items, { tasks, taskItems }) => items + tasks * taskItems, 0);
}
