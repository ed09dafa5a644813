// What is noted while a user's function runs on expressions.
import { isBigInteger, isFloat, rangeOf } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { constant, type Term } from '../../ir/term';
import type { NumberType } from '../../ir/types';

const MAX_NODES = 4096;

export interface Recording {
  /** Whether JS numbers become run-time parameters, as in a test or a map, rather than constants. */
  readonly captures: boolean;
  readonly conditions: Term[];
  nodes: number;
}

let current: Recording | undefined;

export function record<Result>(recording: Recording, run: () => Result): Result {
  const outer = current;
  current = recording;
  try {
    return run();
  } finally {
    current = outer;
  }
}

export function noteOperation(term: Term): Term {
  if (!current) return term;
  if (term.type === 'bool') current.conditions.push(term);
  if (++current.nodes > MAX_NODES) {
    throw invalid(`A function may build at most ${MAX_NODES} expression nodes. Split the work into several calls.`);
  }
  return term;
}

export function capturesNumbers(): boolean {
  return current?.captures ?? false;
}

export function isNumeric(value: unknown): value is number | bigint {
  return typeof value === 'number' || typeof value === 'bigint';
}

export function canHold(type: NumberType, value: number | bigint): boolean {
  if (isFloat(type)) return true;
  const [lowest, highest] = rangeOf(type);
  return (typeof value === 'bigint' || Number.isInteger(value)) && value >= lowest && value <= highest;
}

/** A JS number as a value of `type`. Floats round; integers must fit. */
export function checkScalar(type: NumberType, value: unknown, what: string): number | bigint {
  if (!isNumeric(value)) throw invalid(`${what} must be a number, but is ${show(value)}.`);
  if (!canHold(type, value)) {
    throw invalid(`${what} is ${show(value)}, which ${type} cannot hold. Use a dtype that can, as in x.to('f64').`);
  }
  if (isBigInteger(type)) return BigInt(value);
  if (type === 'f32') return Math.fround(Number(value));
  return type === 'f64' ? Number(value) : Number(value) + 0;
}

/** The term for a user's number. */
export function literal(type: NumberType, value: unknown, what: string): Term {
  const scalar = checkScalar(type, value, what);
  return capturesNumbers() ? { op: 'variable', type, value: scalar, captured: true } : constant(type, scalar);
}
