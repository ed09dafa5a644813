// Finds the divisions of one count of items by another, as in a variance. They need no code for extreme operands, which
// is many times the rest of such a combine, and in an unrolled tile would outgrow the instruction cache.
import type { Fn, KernelOperator } from '@upsweep/core/backend';

/** For each node, the largest whole number that it can be, or NaN if it may be anything else. */
function ceilings({ nodes }: Fn, inputOf: (slot: number) => number): number[] {
  const found: number[] = [];
  for (const node of nodes) {
    let ceiling = NaN;
    if (node.op === 'input') ceiling = inputOf(node.slot);
    else if (node.op === 'const' && (Object.is(node.value, 0) || node.value === 1)) ceiling = node.value as number;
    else if (node.op === 'add' || node.op === 'select') {
      const [a, b] = node.args.slice(-2).map((arg) => found[arg]!) as [number, number];
      ceiling = node.op === 'add' ? a + b : Math.max(a, b);
    }
    found.push(ceiling);
  }
  return found;
}

/** Whether each division in `combine` is of whole numbers far within the range of an `f32`. */
export function dividesOnlyCounts({ identity, lift, combine }: KernelOperator): boolean {
  const fields = identity.length;
  const lifted = ceilings(lift, () => NaN);
  const counts = identity.map((start, field) => {
    const joined = ceilings(combine, (slot) => (slot % fields === field ? 1 : NaN));
    return Object.is(start, 0) && lifted[lift.outputs[field]!]! <= 1 && joined[combine.outputs[field]!]! <= 2;
  });
  const found = ceilings(combine, (slot) => (counts[slot % fields] ? 2 ** 32 : NaN));
  return combine.nodes.every((node) => node.op !== 'div' || node.args.every((arg) => found[arg]! < 2 ** 60));
}
