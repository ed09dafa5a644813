// A linked module in WebAssembly's text format, for people to read.
import { type Expr, type Func, Variable } from './code';
import { isMemoryAccess, type LinkedFunc, type LinkedModule, MAX_PAGES, targetOf } from './link';

const LOCALS_A_LINE = 5;

function immediatesOf({ op, immediates }: Expr): readonly (string | number)[] {
  if (op === 'v128.const') return ['i32x4', ...immediates.map((word) => `0x${(word >>> 0).toString(16)}`)];
  if (!isMemoryAccess(op)) return immediates;
  const [offset, ...lane] = immediates;
  return offset ? [`offset=${offset}`, ...lane] : lane;
}

function printFunc(func: LinkedFunc, number: number, callees: readonly Func[]): string {
  const nameOf = (variable: Variable): string => {
    const local = func.numbers.get(variable)!;
    return `$${func.declared[local]!.name}.${local}`;
  };

  const print = (expr: Expr, indent: string): string => {
    const { op, operands } = expr;
    const target = targetOf(expr);
    const names = target
      ? [target instanceof Variable ? nameOf(target) : `$${target.name}.${callees.indexOf(target)}`]
      : immediatesOf(expr);
    const inner = `${indent}  `;
    const firstOnOwnLine = op === 'if' ? 1 : ['loop', 'then', 'else'].includes(op) ? 0 : Infinity;
    const rest = operands.map((operand, i) => (i < firstOnOwnLine ? ' ' : inner) + print(operand, inner));
    return `(${[op, ...names].join(' ')}${rest.join('')})`;
  };

  const indent = '\n    ';
  const declarations = func.declared.map((variable, i) => {
    const localNumber = i - func.params.length;
    if (localNumber < 0) return ` (param ${nameOf(variable)} ${variable.type})`;
    return `${localNumber % LOCALS_A_LINE ? ' ' : indent}(local ${nameOf(variable)} ${variable.type})`;
  });
  if (func.results) declarations.splice(func.params.length, 0, ` (result${' v128'.repeat(func.results)})`);
  const head = `$${func.name}.${number}${func.exported ? ` (export "${func.name}")` : ''} (type ${number})`;
  return `(func ${head}${declarations.join('')}${func.body.map((expr) => indent + print(expr, indent)).join('')})`;
}

export function printModule(module: LinkedModule): string {
  const funcs = [...module.values()];
  const types = funcs.map(
    ({ params, results }) =>
      `(type (func (param${params.map(({ type }) => ` ${type}`).join('')}) (result${' v128'.repeat(results)})))`,
  );
  const memory = `(import "env" "memory" (memory 1 ${MAX_PAGES} shared))`;
  return `(module\n  ${[...types, memory, ...funcs.map((func, number) => printFunc(func, number, [...module.keys()]))].join('\n  ')})\n`;
}
