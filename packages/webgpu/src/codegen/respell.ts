// The nodes of a function that are not spelled as the dialect has them.
import { countNodes, type Fn, mayRound, type Node, type OperationNode, type Spelling } from '@upsweep/core/backend';
import { wgslDialect } from './dialect';

/** What is known about where a function stands. */
export interface Setting {
  /** The state fields that only count. */
  readonly counting?: readonly boolean[];
  /** For each result, whether the compiler may see how it was made: if it is only stored, or a skeleton sees to it. */
  readonly isBare?: (result: number) => boolean;
}

/** The nodes whose value may reach float arithmetic, here or in another function. */
function feedingArithmetic({ nodes, outputs }: Fn, isBare: (result: number) => boolean): Set<Node> {
  const feeding = new Set(outputs.filter((_, result) => !isBare(result)).map((node) => nodes[node]!));
  for (const node of nodes.toReversed()) {
    const passesOn = node.type === 'f32' && (mayRound(node) || feeding.has(node));
    if (passesOn && 'args' in node) for (const arg of node.args) feeding.add(nodes[arg]!);
  }
  return feeding;
}

/**
 * WGSL may regroup and fuse float arithmetic, so each sum or product of `f32` goes through `opaque` before more is done
 * with it. The library's helpers hide their results by themselves. Counts need none of that,
 * nor a division's code for extreme operands, which is many times the rest of a variance.
 */
export function respelling(fn: Fn, { counting, isBare = () => false }: Setting): (node: OperationNode) => Spelling {
  const counts = countNodes(fn, counting);
  const exact = new Set(fn.nodes.filter((_, node) => counts[node]));
  const feeding = feedingArithmetic(fn, isBare);
  return (node) => {
    const { op, type, args } = node;
    const byCount = op === 'div' && type === 'f32' && counts[args[1]!];
    const divide = counts[args[0]!] ? 'f32_div_counts' : 'f32_div_by_count';
    const spell: Spelling = byCount ? (both) => `${divide}(${both.join(', ')})` : wgslDialect.operations[op];
    const isPlain = op === 'add' || op === 'sub' || op === 'mul';
    const isHidden = type === 'f32' && isPlain && feeding.has(node) && !exact.has(node);
    return isHidden ? (...parts) => `opaque(${spell(...parts)})` : spell;
  };
}
