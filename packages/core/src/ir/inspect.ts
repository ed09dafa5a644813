// Questions about a function.
import type { Fn, KernelOperator, Node, Operation, ValueType } from './types';

export function uses(fn: Fn, op: Node['op']): boolean {
  return fn.nodes.some((node) => node.op === op);
}

export function readsInput(fn: Fn, slot: number): boolean {
  return fn.nodes.some((node) => node.op === 'input' && node.slot === slot);
}

/** For each output, the arguments that it depends on. */
export function inputsBehind({ nodes, outputs }: Fn): Set<number>[] {
  return outputs.map((output) => {
    const [reached, slots] = [new Set([output]), new Set<number>()];
    for (const number of reached) {
      const node = nodes[number]!;
      if (node.op === 'input') slots.add(node.slot);
      if ('args' in node) for (const argument of node.args) reached.add(argument);
    }
    return slots;
  });
}

export function outputTypes(fn: Fn): ValueType[] {
  return fn.outputs.map((node) => fn.nodes[node]!.type);
}

/** The one operation that combines a state field, if the field neither reads another nor is read by one. */
export function loneOperation(
  { combine, state }: Pick<KernelOperator, 'combine' | 'state'>,
  field: number,
): Operation | undefined {
  const isOwn = (node: number): boolean => {
    const source = combine.nodes[node]!;
    return source.op === 'input' && source.slot % state.length === field;
  };
  const output = combine.outputs[field]!;
  const node = combine.nodes[output]!;
  if (!('args' in node) || node.args.length !== 2 || node.args[0] === node.args[1] || !node.args.every(isOwn)) {
    return undefined;
  }
  const isShared = (other: number): boolean => other === output || isOwn(other);
  const readElsewhere =
    combine.nodes.some((other) => other !== node && 'args' in other && other.args.some(isShared)) ||
    combine.outputs.some((other, otherField) => otherField !== field && isShared(other));
  return readElsewhere || node.op === 'load' ? undefined : node.op;
}
