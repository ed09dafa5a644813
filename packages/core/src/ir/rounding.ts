// Where the grouping of combines shows in a state. Only there does a scan have to take care that nothing strays.
import { isFloat } from '../base/dtypes';
import { loneOperation } from './inspect';
import type { Fn, KernelOperator, Node } from './types';

/** State fields that depend on one another and on no others, such as those of one operator in a record. */
export interface RoundingGroup {
  readonly fields: readonly number[];
  /** Whether it is one float field that is only added up. */
  readonly isSum: boolean;
}

const ROUNDING: readonly Node['op'][] = ['add', 'sub', 'mul', 'div', 'sqrt', 'exp', 'log', 'convert'];

export function mayRound({ op, type }: Node): boolean {
  return isFloat(type) && ROUNDING.includes(op);
}

const known = /* @__PURE__ */ new WeakMap<Fn, readonly RoundingGroup[]>();

/** The groups whose `combine` rounds. The other fields get the same bits in any grouping. */
export function roundingGroups(operator: Pick<KernelOperator, 'combine' | 'state'>): readonly RoundingGroup[] {
  let groups = known.get(operator.combine);
  if (!groups) known.set(operator.combine, (groups = findGroups(operator)));
  return groups;
}

function findGroups(operator: Pick<KernelOperator, 'combine' | 'state'>): RoundingGroup[] {
  const { combine, state } = operator;
  // Union-find over the fields, then the nodes. What depends on no field, such as a constant, links nothing.
  const parents = Array.from({ length: state.length + combine.nodes.length }, (_, member) => member);
  const rootOf = (member: number): number => {
    while (parents[member] !== member) member = parents[member] = parents[parents[member]!]!;
    return member;
  };
  const rootOfNode = (node: number): number => rootOf(state.length + node);
  const varies: boolean[] = [];
  const link = (member: number, node: number): void => {
    if (varies[node]) parents[rootOfNode(node)] = rootOf(member);
  };
  combine.nodes.forEach((node, at) => {
    const args = 'args' in node ? node.args : [];
    varies.push(node.op === 'input' || args.some((arg) => varies[arg]));
    if (node.op === 'input') link(node.slot % state.length, at);
    for (const arg of args) link(state.length + at, arg);
  });
  combine.outputs.forEach((node, field) => link(field, node));

  const roots = combine.nodes.flatMap((node, at) => (varies[at] && mayRound(node) ? [rootOfNode(at)] : []));
  return Array.from(new Set(roots), (root) => {
    const fields = [...state.keys()].filter((field) => rootOf(field) === root);
    return { fields, isSum: fields.length === 1 && loneOperation(operator, fields[0]!) === 'add' };
  });
}
