// Gathers what a module's entry points use, and numbers the functions and their locals.
import { Expr, type Func, Variable } from './code';
import { type Locals, numberLocals } from './locals';

export interface LinkedFunc extends Func, Locals {
  readonly exported: boolean;
}

/** In the order of their numbers. */
export type LinkedModule = ReadonlyMap<Func, LinkedFunc>;

export const MAX_PAGES = 65_536;

/** The local that an instruction reads or writes, or the function that it calls. */
export function targetOf(expr: Expr): Variable | Func | undefined {
  return expr instanceof Variable ? expr : expr.target;
}

export function isMemoryAccess(op: string): boolean {
  return op.includes('.load') || op.includes('.store') || op.includes('.atomic');
}

export function link(entries: readonly Func[]): LinkedModule {
  const reached = new Set(entries);
  const module = new Map<Func, LinkedFunc>();
  for (const func of reached) {
    const locals = new Set(func.params);
    const prologue: Expr[] = [];
    const visit = (expr: Expr): void => {
      expr.operands.forEach(visit);
      const target = targetOf(expr);
      if (!target) return;
      if (!(target instanceof Variable)) reached.add(target);
      else if (!locals.has(target)) {
        locals.add(target);
        if (!target.initial) return;
        visit(target.initial);
        prologue.push(new Expr('local.set', [target.initial], [], target));
      }
    };
    func.body.forEach(visit);
    const body = [...prologue, ...func.body];
    const numbered = numberLocals(func.params, [...locals].slice(func.params.length), body);
    module.set(func, { ...func, ...numbered, exported: entries.includes(func), body });
  }
  return module;
}
