// The function of a plan that is no fold, applied to flat data.
import { type Fn, type ItemKernel, type Node, outputTypes } from '@upsweep/core/backend';
import { loadPack, loadSplat } from './simd/columns';
import { vectorize } from './simd/functions';
import { LANES, type Pack, ramp } from './simd/pack';
import type { Columns } from './tasks';
import { type Expr, instr, local, toExpr } from './wasm/code';

export const WORD_BITS = 32;

export interface Items {
  /** The function's results for four items from `position + ahead` on. */
  at(position: Expr, ahead?: number): Pack[];
  /** A bit for the first result of each of 32 items, and 0 for those past `count`. */
  ballot(position: Expr, count: Expr): Expr;
}

export function bitsOf([mask]: Pack): Expr {
  return instr('i32x4.bitmask', mask!);
}

/** A function's first result alone, from the arguments in `slots`. */
function firstResultOf({ inputs, nodes, outputs }: Fn): { item: Fn; slots: number[] } {
  const isNeeded = nodes.map((_, at) => at === outputs[0]);
  for (let at = outputs[0]!; at >= 0; at--) {
    const node = nodes[at]!;
    if (isNeeded[at] && 'args' in node) for (const arg of node.args) isNeeded[arg] = true;
  }
  const [kept, numbers, slots] = [[] as Node[], [] as number[], [] as number[]];
  nodes.forEach((node, at) => {
    if (!isNeeded[at]) return;
    numbers[at] = kept.length;
    if (node.op === 'input') kept.push({ ...node, slot: slots.push(node.slot) - 1 });
    else kept.push('args' in node ? { ...node, args: node.args.map((arg) => numbers[arg]!) } : node);
  });
  return { item: { inputs: slots.map((slot) => inputs[slot]!), nodes: kept, outputs: [kept.length - 1] }, slots };
}

/** With `isTestOnly`, it gives just the first result, and loads only what that needs. */
export function itemsOf(
  { item: whole }: ItemKernel,
  { inputs, tables }: Columns,
  { broadcast = [], isTestOnly = false }: { broadcast?: readonly boolean[]; isTestOnly?: boolean } = {},
): Items {
  const { item, slots } = isTestOnly ? firstResultOf(whole) : { item: whole, slots: [...inputs.keys()] };
  const apply = vectorize('item', item, tables);
  const at = (position: Expr, ahead = 0): Pack[] => {
    const place = ramp(position.add(ahead));
    const values = slots.map((slot) =>
      broadcast[slot] ? loadSplat(inputs[slot]!, toExpr(0)) : loadPack(inputs[slot]!, position, ahead),
    );
    return apply(values, { index: place, position: place });
  };
  return {
    at,
    ballot(position, count) {
      let word = toExpr(0);
      for (let ahead = 0; ahead < WORD_BITS; ahead += LANES) {
        const result = at(position, ahead)[0]!;
        const mask = outputTypes(item)[0] === 'bool' ? result : [instr('i32x4.shl', result[0]!, 31)];
        word = local(word.or(bitsOf(mask).shl(ahead)));
      }
      return local(count.lt(WORD_BITS).select(word.and(toExpr(1).shl(count).sub(1)), word));
    },
  };
}
