// One printer for the C family of kernel languages. A dialect table supplies the spelling.
// Only numbers reach the text: no name or key that a user chose is part of the IR.
import type { Fn, NumberType, Operation, OperationNode, Scalar, ValueType } from './types';

/**
 * Spells one operation. `args` are names of values. `type` is the result's type, and `from` that of the last argument,
 * which differs for comparisons, `convert` and `bitcast`.
 */
export type Spelling = (args: readonly string[], type: ValueType, from: ValueType) => string;

export interface Dialect {
  /** A statement that binds `name` for good. */
  declare(name: string, type: ValueType, value: string): string;
  constant(type: ValueType, value: Scalar): string;
  param(type: NumberType, word: number): string;
  /** Only for a backend that supports `gather`. */
  load?(table: number, place: string, type: NumberType): string;
  readonly operations: Readonly<Record<Operation, Spelling>>;
}

/**
 * Prints a function's body, as statements that declare `v0`, `v1`, ... and the names that hold its results.
 * `inputs` are expressions for the arguments. The nodes `index` and `position` read variables of those names.
 * `respell` may give a single node a cheaper spelling, from what an analysis of the graph knows about it.
 */
export function printBody(
  fn: Fn,
  dialect: Dialect,
  inputs: readonly string[],
  respell?: (node: OperationNode, nameOf: (node: number) => string) => Spelling | undefined,
): { statements: string[]; results: string[] } {
  const nameOf = (node: number): string => `v${node}`;
  const values = fn.nodes.map((node) => {
    switch (node.op) {
      case 'input':
        return inputs[node.slot]!;
      case 'const':
        return dialect.constant(node.type, node.value);
      case 'param':
        return dialect.param(node.type, node.word);
      case 'index':
      case 'position':
        return node.op;
      case 'load':
        return dialect.load!(node.table, nameOf(node.args[0]!), node.type);
      default: {
        const spelling = respell?.(node, nameOf) ?? dialect.operations[node.op];
        return spelling(node.args.map(nameOf), node.type, fn.nodes[node.args.at(-1)!]!.type);
      }
    }
  });
  return {
    statements: values.map((value, node) => dialect.declare(nameOf(node), fn.nodes[node]!.type, value)),
    results: fn.outputs.map(nameOf),
  };
}
