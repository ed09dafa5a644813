// The stored form of an accumulator's state. Every later release must open what an earlier one wrote.
import { invalid, show } from '../../base/errors';
import type { ExactTotal } from '../../contract/exact-sum';
import { fromWords, wordCount, wordsOf } from '../../ir/bits';
import type { NumberType } from '../../ir/types';
import { hash, hex } from '../../base/hash';
import { isRecord } from '../../base/checks';
import type { Member, OperatorRecord } from '../../operators/record';
import type { Part, State } from './running-state';

const FORMAT = 'upsweep-accumulator';
/** No release wrote version 2, whose spreads have other fields. */
const VERSION = 3;

/** What a state is of. Only equal ones merge. */
export interface StateName {
  /** The operator, and the dtype of the items that it receives. */
  readonly operator: string;
  /** A hash of the methods that `map` and the operator's `of` call, or `null` if there are none. */
  readonly map: string | null;
  readonly skipNaN: boolean;
  /** In a grouped state, each field holds this many values. */
  readonly groupCount?: number;
}

/** Plain data that survives JSON. Treat it as opaque: `merge` refuses one that was changed. */
export interface AccumulatorState extends Partial<StateName> {
  readonly format: typeof FORMAT;
  readonly version: number;
  readonly operator: string;
  /** How many items were added, absent ones included. */
  readonly items: number;
  /** The bits of each field of its partial totals, in hexadecimal. */
  readonly fields: readonly string[];
  /** For a record of operators, the state of each, by its path. */
  readonly members?: Readonly<Record<string, AccumulatorState>>;
  readonly checksum: string;
}

function checksumOf(state: Omit<AccumulatorState, 'checksum'>): string {
  const { version, operator, items, fields, map, skipNaN, groupCount, members = {} } = state;
  // Sorted, since a store of JSON may reorder keys.
  const checksums = Object.entries(members)
    .map(([name, { checksum }]) => `${name} ${checksum}`)
    .sort();
  return hash(
    JSON.stringify([version, operator, items, fields, ...(version > 1 ? [map, skipNaN, groupCount, checksums] : [])]),
  );
}

export function storeState(name: StateName, items: number, fields: readonly string[]): AccumulatorState {
  const state = { format: FORMAT, version: VERSION, ...name, items, fields } as const;
  return { ...state, checksum: checksumOf(state) };
}

export function storeRecord(members: Record<string, AccumulatorState>): AccumulatorState {
  const { items, skipNaN = false } = Object.values(members)[0]!;
  const state = {
    ...storeState({ operator: recordName(Object.keys(members)), map: null, skipNaN }, items, []),
    members,
  };
  return { ...state, checksum: checksumOf(state) };
}

function recordName(members: readonly string[]): string {
  return `{${[...members].sort().join(', ')}}`;
}

export function otherOperator(stored: AccumulatorState, operator: string): Error {
  return invalid(`This state is of ${show(stored.operator)}, not of ${show(operator)}. They must match.`);
}

export function memberStates(stored: AccumulatorState, { members }: OperatorRecord): Map<Member, AccumulatorState> {
  const name = recordName(members.map((member) => member.name));
  if (stored.operator !== name) throw otherOperator(stored, name);
  return new Map(members.map((member) => [member, checkState(stored.members?.[member.name], 'merge')]));
}

export function damaged(): Error {
  return invalid('This accumulator state is damaged. Pass it exactly as state() gave it, or through JSON.');
}

/** Gives a copy of a state that is whole. `what` names the argument. */
export function checkState(value: unknown, what: string): AccumulatorState {
  if (!isRecord(value) || value.format !== FORMAT) {
    const hint =
      typeof value === 'string' ? ' Parse the JSON first.' : value instanceof Promise ? ' Await it first.' : '';
    throw invalid(`${what} takes what an accumulator's state() gave, but got ${show(value)}.${hint}`);
  }
  const { version, operator, items, fields, map, skipNaN, members = {} } = value;
  if (version !== 1 && version !== VERSION) {
    throw invalid(
      `This state has format version ${show(version)}, but this release reads 1 and ${VERSION}. Use the Upsweep that wrote it.`,
    );
  }
  const wellFormed =
    typeof operator === 'string' &&
    Number.isSafeInteger(items) &&
    (items as number) >= 0 &&
    isRecord(members) &&
    Object.values(members).every(isRecord) &&
    Array.isArray(fields) &&
    fields.every((field) => typeof field === 'string') &&
    (version === 1 || ((map === null || typeof map === 'string') && typeof skipNaN === 'boolean'));
  const state = wellFormed && ({ ...value, fields: [...fields] } as unknown as AccumulatorState);
  if (!state || checksumOf(state) !== state.checksum) throw damaged();
  return state;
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
export function joinParts(parts: readonly Part<readonly string[]>[]): string[] {
  return parts.flatMap(({ state, items }) => [...state, `${items}`]).slice(0, -1);
}

export function splitParts(fieldCount: number, { fields, items: all }: AccumulatorState): Part<string[]>[] {
  const parts: Part<string[]>[] = [];
  for (let [at, left] = [0, all]; at <= fields.length; at++) {
    const state = fields.slice(at, (at += fieldCount));
    const items = Number(fields[at] ?? left);
    if (state.length < fieldCount || !(items >= 0 && items <= left)) throw damaged();
    parts.push({ state, items });
    left -= items;
  }
  return parts;
}

export function encodeParts(types: readonly NumberType[], parts: readonly Part[]): string[] {
  return joinParts(parts.map(({ state, items }) => ({ state: encodeFields(types, state), items })));
}

export function decodeParts(types: readonly NumberType[], stored: AccumulatorState): Part[] {
  return splitParts(types.length, stored).map(({ state, items }) => ({ state: decodeFields(types, state), items }));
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
