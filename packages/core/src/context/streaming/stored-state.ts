// The stored form of an accumulator's state. Every later release must open what an earlier one wrote.
import { invalid, show } from '../../base/errors';
import type { ExactTotal } from '../../contract/exact-sum';
import { fromWords, wordCount, wordsOf } from '../../ir/bits';
import type { NumberType } from '../../ir/types';
import { isRecord } from '../../base/checks';
import type { Part, State } from './running-state';

const FORMAT = 'upsweep-accumulator';
const VERSION = 1;

/** Plain data that survives JSON. Treat it as opaque: `merge` refuses one that was changed. */
export interface AccumulatorState {
  readonly format: typeof FORMAT;
  readonly version: number;
  /** The operator and the dtype of its items. Only equal ones merge. */
  readonly operator: string;
  /** How many items were added, absent ones included. */
  readonly items: number;
  /** The bits of each field of its partial totals, in hexadecimal. */
  readonly fields: readonly string[];
  readonly checksum: string;
}

function hex(word: number): string {
  return word.toString(16).padStart(8, '0');
}

/** FNV-1a of the UTF-16 units. It catches accidents, not forgery. */
export function hash(text: string): string {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return hex(state >>> 0);
}

export function storeState(operator: string, items: number, fields: readonly string[]): AccumulatorState {
  const checksum = hash(JSON.stringify([VERSION, operator, items, fields]));
  return { format: FORMAT, version: VERSION, operator, items, fields, checksum };
}

function damaged(): Error {
  return invalid('This accumulator state is damaged. Pass it exactly as state() gave it, or through JSON.');
}

export function openState(value: unknown, operator: string): AccumulatorState {
  if (!isRecord(value) || value.format !== FORMAT) {
    const hint = typeof value === 'string' ? ' Parse the JSON first.' : '';
    throw invalid(`merge takes what an accumulator's state() gave, but got ${show(value)}.${hint}`);
  }
  const { version, items, fields } = value;
  if (version !== VERSION) {
    throw invalid(
      `This state has format version ${show(version)}, but this release reads ${VERSION}. Upgrade Upsweep.`,
    );
  }
  const wellFormed =
    typeof value.operator === 'string' &&
    Number.isSafeInteger(items) &&
    (items as number) >= 0 &&
    Array.isArray(fields) &&
    fields.every((field) => typeof field === 'string');
  const state = wellFormed && storeState(value.operator as string, items as number, [...fields]);
  if (!state || state.checksum !== value.checksum) throw damaged();
  if (state.operator === operator) return state;
  throw invalid(
    `This state is of ${show(state.operator)}, but the accumulator is of ${show(operator)}. They must match.`,
  );
}

function encodeFields(types: readonly NumberType[], state: State): string[] {
  return types.map((type, field) => wordsOf(type, state[field]!).reverse().map(hex).join(''));
}

function decodeFields(types: readonly NumberType[], fields: readonly string[]): State {
  if (fields.length !== types.length) throw damaged();
  return types.map((type, at) => {
    const field = fields[at]!;
    if (field.length !== 8 * wordCount(type) || /[^0-9a-f]/.test(field)) throw damaged();
    return fromWords(type, [parseInt(field.slice(-8), 16), parseInt(field.slice(0, 8), 16)]);
  });
}

/** Each part's fields, and after all but the last its number of items. A single total would round at every save. */
export function encodeParts(types: readonly NumberType[], parts: readonly Part[]): string[] {
  return parts.flatMap(({ state, items }) => [...encodeFields(types, state), `${items}`]).slice(0, -1);
}

export function decodeParts(types: readonly NumberType[], { fields, items: all }: AccumulatorState): Part[] {
  const parts: Part[] = [];
  for (let [at, left] = [0, all]; at <= fields.length; at++) {
    const state = decodeFields(types, fields.slice(at, (at += types.length)));
    const items = Number(fields[at] ?? left);
    if (!(items >= 0 && items <= left)) throw damaged();
    parts.push({ state, items });
    left -= items;
  }
  return parts;
}

/** The signed integer, then the sum of the items that are not finite as an `f32`. */
export function encodeExact({ units, special }: ExactTotal): string[] {
  return [units.toString(16), ...encodeFields(['f32'], [special])];
}

export function decodeExact([units = '', ...rest]: readonly string[]): ExactTotal {
  const [, sign, digits] = /^(-?)([0-9a-f]{1,600})$/.exec(units) ?? [];
  const [special] = decodeFields(['f32'], rest) as [number];
  if (!digits || (Number.isFinite(special) && special !== 0)) throw damaged();
  return { units: BigInt(`0x${digits}`) * (sign ? -1n : 1n), special };
}
