// Terms: the IR as a graph, while it is being built or rewritten. Nothing here checks types; `Expr` does that for users.
import { isBigInteger } from '../base/dtypes';
import type { LoadNode, Node, NumberType, Operation, OperationNode, Scalar, ValueType } from './types';

/** A number that is read at each run. A `captured` one is a JS number that may be a constant instead. */
export interface Variable {
  readonly op: 'variable';
  readonly type: NumberType;
  readonly captured: boolean;
  /** For `param()`: its value may change. */
  readonly settable?: boolean;
  value: number | bigint;
  /** For `scalar()`: the array whose item stands in place of `value`. */
  readonly array?: object;
}

export type Term =
  | { readonly op: Operation; readonly type: ValueType; readonly args: readonly Term[] }
  | (Omit<LoadNode, 'args'> & { readonly args: readonly Term[] })
  | Exclude<Node, OperationNode | LoadNode>
  | Variable;

/** A JS value stands for a constant of the other operand's type. */
type Operand = Term | Scalar;

export const INDEX: Term = { op: 'index', type: 'u32' };
export const POSITION: Term = { op: 'position', type: 'u32' };

export function constant(type: ValueType, value: Scalar): Term {
  if (isBigInteger(type)) return { op: 'const', type, value: BigInt(value) };
  return { op: 'const', type, value: type === 'f32' ? Math.fround(value as number) : value };
}

export function parameter(type: NumberType, word: number): Term {
  return { op: 'param', type, word };
}

function like(model: Term, operand: Operand): Term {
  return typeof operand === 'object' ? operand : constant(model.type, operand);
}

export function unary(op: Operation, a: Term): Term {
  return { op, type: a.type, args: [a] };
}

function binary(op: Operation, a: Term, b: Operand): Term {
  return { op, type: a.type, args: [a, like(a, b)] };
}

function comparison(op: Operation, a: Term, b: Operand): Term {
  return { op, type: 'bool', args: [a, like(a, b)] };
}

export const add = (a: Term, b: Operand): Term => binary('add', a, b);
export const sub = (a: Term, b: Operand): Term => binary('sub', a, b);
export const mul = (a: Term, b: Operand): Term => binary('mul', a, b);
export const div = (a: Term, b: Operand): Term => binary('div', a, b);
export const min = (a: Term, b: Operand): Term => binary('min', a, b);
export const max = (a: Term, b: Operand): Term => binary('max', a, b);
export const and = (a: Term, b: Operand): Term => binary('and', a, b);
export const or = (a: Term, b: Operand): Term => binary('or', a, b);
export const xor = (a: Term, b: Operand): Term => binary('xor', a, b);
export const shl = (a: Term, b: Operand): Term => binary('shl', a, b);
export const shr = (a: Term, b: Operand): Term => binary('shr', a, b);
export const lt = (a: Term, b: Operand): Term => comparison('lt', a, b);
export const le = (a: Term, b: Operand): Term => comparison('le', a, b);
export const gt = (a: Term, b: Operand): Term => lt(like(a, b), a);
export const ge = (a: Term, b: Operand): Term => le(like(a, b), a);
export const eq = (a: Term, b: Operand): Term => comparison('eq', a, b);
export const ne = (a: Term, b: Operand): Term => comparison('ne', a, b);
export const not = (a: Term): Term => unary('not', a);
export const isNaN = (a: Term): Term => ({ op: 'isNaN', type: 'bool', args: [a] });

/** At least one of `yes` and `no` must be a term. */
export function select(condition: Term, yes: Operand, no: Operand): Term {
  const model = (typeof yes === 'object' ? yes : no) as Term;
  return { op: 'select', type: model.type, args: [condition, like(model, yes), like(model, no)] };
}

/** 1 or 0, as a `u32`. */
export function flag(condition: Term): Term {
  return select(condition, constant('u32', 1), 0);
}

export function convert(a: Term, type: NumberType): Term {
  return a.type === type ? a : { op: 'convert', type, args: [a] };
}

export function bitcast(a: Term, type: NumberType): Term {
  return a.type === type ? a : { op: 'bitcast', type, args: [a] };
}

/** An item of a table. A `place` beyond `last` reads that one instead, so no input can lead out of bounds. */
export function load(type: NumberType, table: number, place: Term, last: Operand): Term {
  return { op: 'load', type, table, args: [min(place, last)] };
}

/** Whether all the conditions that are given hold, or nothing if none is given. */
export function allOf(conditions: readonly (Term | undefined)[]): Term | undefined {
  return conditions.reduce((all, next) => (all && next ? and(all, next) : (all ?? next)), undefined);
}
