// What is noted while a user's function runs on expressions.
import { checkArity } from '../../base/arity';
import { isBigInteger, isFloat, rangeOf } from '../../base/dtypes';
import { invalid, show } from '../../base/errors';
import { constant, type Term } from '../../ir/term';
import type { NumberType } from '../../ir/types';

const MAX_NODES = 4096;

/** Stands in for each call of an expression's method, or of `constant` or `param`, which have no receiver. */
export type Watcher = (name: string, receiver: unknown, args: unknown[], method: Method) => unknown;

export type Method = (this: unknown, ...args: unknown[]) => unknown;

export interface Recording {
  /** Whether JS numbers become run-time parameters, as in a test or a map, rather than constants. */
  readonly captures: boolean;
  readonly conditions: Term[];
  nodes: number;
  /** A hash of the operations so far. */
  outline: number;
  /** The user's function that was called last, and its arguments. */
  latest: readonly [fn: (...args: unknown[]) => unknown, args: unknown[]] | undefined;
  watcher: Watcher | undefined;
}

let current: Recording | undefined;

export function newRecording(captures: boolean, watcher?: Watcher): Recording {
  return { captures, conditions: [], nodes: 0, outline: 0, latest: undefined, watcher };
}

export function currentRecording(): Recording | undefined {
  return current;
}

/** A method as users call it: it refuses an argument too many, and a watcher sees the call but not what that calls. */
export function watched<Fn extends (...args: never[]) => unknown>(name: string, fn: Fn): Fn {
  const [method, most] = [fn as unknown as Method, fn.length];
  return function (this: unknown, ...args: unknown[]): unknown {
    if (args.length > most) checkArity(`${name}()`, args, most);
    return callWatched(name, this, args, method);
  } as unknown as Fn;
}

export const callWatched: Watcher = (name, receiver, args, method) => {
  const watcher = current?.watcher;
  if (!watcher) return method.apply(receiver, args);
  const recording = current!;
  recording.watcher = undefined;
  try {
    return watcher(name, receiver, args, method);
  } finally {
    recording.watcher = watcher;
  }
};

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
  current.outline = (Math.imul(current.outline, 31) + term.op.charCodeAt(0) + 32 * term.op.charCodeAt(1)) & 0xfffffff;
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
