// Values that only count items. They are whole numbers far within the range of an `f32`, so dividing by one needs no
// code for extreme operands.
import type { Fn, KernelOperator } from './types';

const MOST_ITEMS = 2 ** 32;
const LARGEST_COUNT = 2 ** 60;

/** For each node, the largest whole number that it can be, or NaN if it may be anything else. */
function ceilings({ nodes }: Fn, inputOf: (slot: number) => number): number[] {
  const found: number[] = [];
  for (const node of nodes) {
    const [a = NaN, b = NaN] = 'args' in node ? node.args.slice(-2).map((arg) => found[arg]!) : [];
    let ceiling = NaN;
    if (node.op === 'input') ceiling = inputOf(node.slot);
    else if (node.op === 'const' && [0, 1].some((n) => Object.is(Number(node.value), n))) ceiling = Number(node.value);
    else if (node.op === 'add') ceiling = a + b;
    else if (node.op === 'select' || node.op === 'max') ceiling = Math.max(a, b);
    else if (node.op === 'convert') ceiling = a;
    // A signed word may wrap below 0, and an unsigned one is a count whatever made it.
    if (node.type === 'i32' && ceiling >= 2 ** 31) ceiling = NaN;
    found.push(node.type === 'u32' && !(ceiling < MOST_ITEMS) ? MOST_ITEMS : ceiling);
  }
  return found;
}

/** For each state field, whether it is never more than the number of items, and a whole number from 0 up. */
export function countingFields({ identity, lift, combine }: KernelOperator): boolean[] {
  const lifted = ceilings(lift, () => NaN);
  return identity.map((start, field) => {
    const joined = ceilings(combine, (slot) => (slot % identity.length === field ? 1 : NaN));
    return Object.is(Number(start), 0) && lifted[lift.outputs[field]!]! <= 1 && joined[combine.outputs[field]!]! <= 2;
  });
}

/**
 * For each node of `fn`, whether it is a whole number from 0 to 2^60. For `combine` and `finish`, pass the
 * `countingFields` of their operator.
 */
export function countNodes(fn: Fn, fields: readonly boolean[] = []): boolean[] {
  const found = ceilings(fn, (slot) => (fields[slot % fields.length] ? MOST_ITEMS : NaN));
  return found.map((ceiling) => ceiling < LARGEST_COUNT);
}
