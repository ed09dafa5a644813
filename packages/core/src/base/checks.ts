// Checks for the plain values that users pass as options.
import { invalid, show } from './errors';
import { suggestion } from './suggest';

export type Options = Readonly<Record<string, unknown>>;

const NO_OPTIONS: Options = Object.freeze({});

export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  // Not a comparison with Object.prototype: the value may come from another realm.
  return prototype === Object.prototype || prototype === null || Object.getPrototypeOf(prototype) === null;
}

/** Takes a missing or plain options object, and refuses keys outside `known`. `what` names the call. */
export function checkOptions(options: unknown, known: readonly string[], what: string): Options {
  if (options === undefined) return NO_OPTIONS;
  if (!isRecord(options)) throw invalid(`The options of ${what} must be a plain object, but are ${show(options)}.`);
  for (const key in options) {
    if (known.includes(key)) continue;
    const listed = known.join(', ') || 'none';
    throw invalid(`${what} has no option ${show(key)}.${suggestion(key, known)} It takes ${listed}.`);
  }
  return options;
}

export function checkFlag(value: unknown, what: string): boolean {
  if (value === undefined || typeof value === 'boolean') return value === true;
  throw invalid(`${what} must be true or false, but is ${show(value)}.`);
}

export function checkInteger(value: unknown, what: string, lowest: number, highest: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest) return value + 0;
  throw invalid(`${what} must be an integer from ${lowest} to ${highest}, but is ${show(value)}.`);
}

export function checkChoice<Name extends string>(value: unknown, what: string, names: readonly Name[]): Name {
  if (names.includes(value as Name)) return value as Name;
  const hint = typeof value === 'string' ? suggestion(value, names) : '';
  throw invalid(`${what} must be one of ${names.map((name) => `"${name}"`).join(', ')}, but is ${show(value)}.${hint}`);
}

export function checkFunction(value: unknown, what: string): (...args: unknown[]) => unknown {
  if (typeof value === 'function') return value as (...args: unknown[]) => unknown;
  throw invalid(`${what} must be a function, but is ${show(value)}.`);
}
