// From terms to functions, and back.
import { invalid } from '../base/errors';
import type { ParamTable } from './params';
import { constant, type Term } from './term';
import type { Fn, KernelOperator, Node, Operation, ValueType } from './types';

/** Equal keys mean equal functions. */
export interface KeyedFn extends Fn {
  readonly key: string;
}

export function argumentsOf(types: readonly ValueType[]): Term[] {
  return types.map((type, slot) => ({ op: 'input', type, slot }));
}

function keyOf(node: Node): string {
  if (node.op === 'load') return `load ${node.type} #${node.table} ${node.args[0]}`;
  if ('args' in node) {
    // A loop takes a third of the time of `join`, and every call with a function comes through here.
    let key = `${node.op} ${node.type}`;
    for (const argument of node.args) key += ` ${argument}`;
    return key;
  }
  if (node.op === 'const') return `${node.type} ${Object.is(node.value, -0) ? '-0' : node.value}`;
  if (node.op === 'param') return `${node.type} @${node.word}`;
  return node.op === 'input' ? `$${node.slot}` : node.op;
}

/**
 * Lists the terms that `outputs` need, each distinct one once. `reached` ends up holding them all.
 * Variables get their place from `params`.
 */
export function linearize(
  inputs: readonly Term[],
  outputs: readonly Term[],
  params?: ParamTable,
  reached = new Map<Term, number>(),
): KeyedFn {
  const nodes: Node[] = [];
  const numbers = new Map<string, number>();
  const numberOf = (term: Term): number => reached.get(term)!;

  function toNode(term: Term): Node {
    if (term.op === 'load') return { ...term, args: term.args.map(numberOf) };
    if ('args' in term) return { op: term.op, type: term.type, args: term.args.map(numberOf) };
    if (term.op === 'variable') return (params?.place(term) ?? constant(term.type, term.value)) as Node;
    if (term.op === 'input' && inputs[term.slot] !== term) {
      throw invalid('An expression was kept from another function. Build each from the arguments of its own function.');
    }
    return term;
  }

  // A stack of our own, since a chain of thousands of terms would overflow the call stack.
  const stack = [...outputs].reverse();
  while (stack.length) {
    const term = stack.at(-1)!;
    const missing = 'args' in term ? term.args.find((argument) => !reached.has(argument)) : undefined;
    if (missing) {
      stack.push(missing);
      continue;
    }
    stack.pop();
    if (reached.has(term)) continue;
    const node = toNode(term);
    const key = keyOf(node);
    if (!numbers.has(key)) numbers.set(key, nodes.push(node) - 1);
    reached.set(term, numbers.get(key)!);
  }
  const types = inputs.map((input) => input.type);
  const results = outputs.map(numberOf);
  return { inputs: types, nodes, outputs: results, key: `(${types})${[...numbers.keys()].join(';')}>${results}` };
}

export function buildFn(types: readonly ValueType[], body: (inputs: Term[]) => readonly Term[]): KeyedFn {
  const inputs = argumentsOf(types);
  return linearize(inputs, body(inputs));
}

type Joins = Pick<KernelOperator, 'combine' | 'append' | 'extend'>;

/** Rewrites both of an operator's functions that join two states. */
export function mapJoins({ combine, append, extend }: Joins, change: (join: Fn) => Fn): Joins {
  return { combine: change(combine), append: append && change(append), extend: extend && change(extend) };
}

/** Replaces an operation while a function is inlined, or gives nothing to keep it. */
type Rewrite = (op: Operation, args: Term[], type: ValueType) => Term | undefined;

/** The terms of a call of `fn`. */
export function inline(fn: Fn, inputs: readonly Term[], rewrite?: Rewrite): Term[] {
  const terms: Term[] = [];
  const termOf = (node: number): Term => terms[node]!;
  for (const node of fn.nodes) {
    if (node.op === 'load') {
      terms.push({ ...node, args: node.args.map(termOf) });
    } else if ('args' in node) {
      const args = node.args.map(termOf);
      terms.push(rewrite?.(node.op, args, node.type) ?? { op: node.op, type: node.type, args });
    } else {
      terms.push(node.op === 'input' ? inputs[node.slot]! : node);
    }
  }
  return fn.outputs.map(termOf);
}
