// The nodes of a function that are not spelled as the dialect has them.
import { countNodes, type Fn, mayRound, type Node, type OperationNode, type Spelling } from '@upsweep/core/backend';
import { wgslDialect } from './dialect';

/** What is known about where a function stands. */
export interface Setting {
  /** The state fields that only count. */
  readonly counting?: readonly boolean[];
  /** For each result, whether the compiler may see how it was made: if it is only stored, or a skeleton sees to it. */
  readonly isBare?: (result: number) => boolean;
  /** Whether a product and the sum that takes it may be rounded once. */
  readonly fuses?: boolean | undefined;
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

/** Whether an `f64` is made of a sign and an exponent alone. */
function isPowerOfTwo({ nodes }: Fn, at: number): boolean {
  const argument = (node: Node | undefined, op: string, n: number): Node | undefined =>
    node?.op === op && 'args' in node ? nodes[node.args[n]!] : undefined;
  const shift = argument(argument(nodes[at], 'bitcast', 0), 'shl', 1);
  return shift?.op === 'const' && Number(shift.value) === 52;
}

/** A helper that serves for less than the dialect's, by what is known of the operands. */
function cheaperHelper(fn: Fn, { op, type, args }: OperationNode, counts: readonly boolean[]): string | undefined {
  const [a, b] = args as [number, number];
  if (type === 'f32' && op === 'div' && counts[b]) return counts[a] ? 'f32_div_counts' : 'f32_div_by_count';
  if (type !== 'f64') return undefined;
  if (op === 'convert' && counts[a] && fn.nodes[a]!.type === 'f32') return 'f32_count_to_f64';
  return op === 'mul' && isPowerOfTwo(fn, b) ? 'f64_scale' : undefined;
}

/** A sum with a product as one `fma`. `printBody` names each value by its node. */
function fused({ nodes }: Fn, { op, type, args }: OperationNode): Spelling | undefined {
  const side = type === 'f32' && op === 'add' ? args.findIndex((arg) => nodes[arg]!.op === 'mul') : -1;
  if (side < 0) return undefined;
  const [a, b] = (nodes[args[side]!] as OperationNode).args;
  return (terms) => `fma(v${a}, v${b}, ${terms[1 - side]})`;
}

/**
 * WGSL may regroup and fuse float arithmetic, so each sum or product of `f32` goes through `opaque` before more is done
 * with it. The library's helpers hide their results by themselves. Counts need none of that,
 * nor a division's code for extreme operands, which is many times the rest of a variance.
 */
export function respelling(
  fn: Fn,
  { counting, isBare = () => false, fuses }: Setting,
): (node: OperationNode) => Spelling {
  const counts = countNodes(fn, counting);
  const exact = new Set(fn.nodes.filter((_, node) => counts[node]));
  const feeding = feedingArithmetic(fn, isBare);
  return (node) => {
    const { op, type } = node;
    const helper = cheaperHelper(fn, node, counts);
    const plain: Spelling = helper ? (values) => `${helper}(${values.join(', ')})` : wgslDialect.operations[op];
    const spell = (fuses && fused(fn, node)) || plain;
    const isPlain = op === 'add' || op === 'sub' || op === 'mul';
    const isHidden = type === 'f32' && isPlain && feeding.has(node) && !exact.has(node);
    return isHidden ? (...parts) => `opaque(${spell(...parts)})` : spell;
  };
}
