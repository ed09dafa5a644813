// Keeps which methods users' functions called, and with which numbers, so that they can be traced again as they were.
import { isRecord } from '../../base/checks';
import type { TracedNumber } from './expr';
import { callWatched, currentRecording, type Watcher } from './recording';
import type { UserFunction } from './steps';

interface Tape {
  readonly args: readonly unknown[];
  readonly calls: readonly (readonly [result: unknown, ...call: Parameters<Watcher>])[];
  readonly returned: unknown;
}

/** By function, and then by the types of its arguments. */
export type Tapes = Map<UserFunction, Record<string, Tape>>;

let deck: { readonly tapes: Tapes; readonly records: boolean } | undefined;

/** Users' functions that `run` traces are put on `tapes` if it `records`, and else are played from them. */
export function withTapes<Result>(tapes: Tapes, records: boolean, run: () => Result): Result {
  const outer = deck;
  deck = { tapes, records };
  try {
    return run();
  } finally {
    deck = outer;
  }
}

/** The expressions in a function's arguments, in an order that does not depend on that of the columns. */
function expressionsIn(args: readonly unknown[]): TracedNumber[] {
  const fieldsOf = (record: Record<string, unknown>): unknown[] =>
    Object.keys(record)
      .sort()
      .map((name) => record[name]);
  return args.flatMap((argument) => (isRecord(argument) ? fieldsOf(argument) : argument)) as TracedNumber[];
}

function recordTape(fn: UserFunction, args: unknown[]): Tape {
  const recording = currentRecording()!;
  const calls: Tape['calls'][0][] = [];
  recording.watcher = (name, receiver, given, method) => {
    const result = method.apply(receiver, given);
    calls.push([result, name, receiver, given, method]);
    return result;
  };
  try {
    const returned = fn(...args);
    return { args: expressionsIn(args), calls, returned: isRecord(returned) ? { ...returned } : returned };
  } finally {
    recording.watcher = undefined;
  }
}

function play({ args, calls, returned }: Tape, given: readonly unknown[]): unknown {
  const fresh = new Map<unknown, unknown>(expressionsIn(given).map((expression, at) => [args[at], expression]));
  const renewed = (value: unknown): unknown => fresh.get(value) ?? value;
  for (const [result, name, receiver, operands, method] of calls) {
    // What is made of no argument stays the same object: the function may have kept a param.
    const isMethod = fresh.has(receiver) || operands.some((operand) => fresh.has(operand));
    fresh.set(result, callWatched(name, renewed(receiver), operands.map(renewed), isMethod ? method : () => result));
  }
  if (!isRecord(returned)) return renewed(returned);
  return Object.fromEntries(Object.entries(returned).map(([name, value]) => [name, renewed(value)]));
}

function typesOf(args: readonly unknown[]): string {
  return `${expressionsIn(args).map(({ dtype, narrow }) => dtype + narrow)}`;
}

/** Calls a user's function, and tapes it if that is asked for. */
export function callTaping(fn: UserFunction, args: unknown[]): unknown {
  if (!deck?.records) return fn(...args);
  const tape = recordTape(fn, args);
  deck.tapes.set(fn, { ...deck.tapes.get(fn), [typesOf(args)]: tape });
  return tape.returned;
}

/** What stands in for a user's function while tapes are played. */
export function playerOf(fn: UserFunction): UserFunction | undefined {
  const taped = deck?.records ? undefined : deck?.tapes.get(fn);
  return taped && ((...args) => play(taped[typesOf(args)]!, args));
}
