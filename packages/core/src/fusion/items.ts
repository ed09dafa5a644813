// The way from loaded columns to the items that a primitive works on: mask, map, skipNaN, then the test.
import type { Storage } from '../contract/plan';
import { isFloat, storageOf } from '../base/dtypes';
import { buildFn, inline, type KeyedFn } from '../ir/build';
import { inputsBehind, readsInput } from '../ir/inspect';
import { ORIGIN_WORDS } from '../ir/params';
import { decode } from '../ir/storage';
import { add, allOf, INDEX, isNaN, ne, not, parameter, type Term } from '../ir/term';
import type { Layout } from '../base/fields';

export interface Items {
  /** The data columns. The mask, if any, comes after them. */
  readonly source: Layout;
  readonly masked: boolean;
  /** The data columns that have nulls. For each, a `u8` column that is 0 at a null comes last. */
  readonly nullable?: readonly number[] | undefined;
  /** (columns, index) => the value of each field, then what a store of each takes. */
  readonly map?: KeyedFn | undefined;
  /** The items after `map`. */
  readonly layout: Layout;
  readonly skipNaN: boolean;
  /** Set if some members of a joint operator pass over items that the others take. */
  readonly patchy?: boolean;
  /** (fields, index) => whether the item passes. */
  readonly test?: KeyedFn | undefined;
}

export interface ItemTerms {
  readonly values: Term[];
  readonly stored: Term[];
  /** Nothing if every item is present. A null counts only in a field that the test, if there is one, reads. */
  readonly present: Term | undefined;
  /** As `present`, with no regard to nulls. */
  readonly member: Term | undefined;
  /** For each field, whether it is made of no null. Nothing if it always is. */
  readonly known: readonly (Term | undefined)[];
  /** Nothing if there is no test. */
  readonly passed: Term | undefined;
}

/** The index in the whole call, of which a plan may be one piece. */
export const CALL_INDEX = add(INDEX, parameter('u32', ORIGIN_WORDS.index));

export function plainItems(layout: Layout): Items {
  return { source: layout, masked: false, layout, skipNaN: false };
}

/** The items of `first`, passed on through the map of `second`, which also says whether NaN is skipped. */
export function chained(first: Items, second: Items): Items {
  const { source, masked, nullable, map: inner } = first;
  const outer = second.map!;
  if (!inner) return { ...second, source, masked, nullable };
  const map = buildFn(inner.inputs, (inputs) =>
    inline(outer, [...inline(inner, inputs).slice(0, first.layout.dtypes.length), inputs.at(-1)!]),
  );
  return { ...second, source, masked, nullable, map };
}

export function itemsKey({ source, masked, nullable, map, layout, skipNaN, test }: Items): string {
  // A short call cannot afford to join and hash strings.
  if (!source.names && !masked && !nullable && !map && !skipNaN && !test) return source.dtypes[0]!;
  const nulls = nullable ? `${nullable} ${!source.names} ${!layout.names}` : '';
  return `${source.names ? source.dtypes : source.dtypes[0]} ${masked}${nulls} ${skipNaN} ${map ? `${layout.dtypes} ${map.key}` : ''} ${test?.key ?? ''}`;
}

export function inputStorages({ source, masked, nullable = [] }: Items): Storage[] {
  return [...source.dtypes.map(storageOf), ...(masked ? ['bit' as const] : []), ...nullable.map(() => 'u8' as const)];
}

export function mayBeAbsent({ masked, nullable, patchy, skipNaN, layout }: Items): boolean {
  return masked || !!patchy || !!nullable || (skipNaN && layout.dtypes.some(isFloat));
}

/** A lone column counts as read by whatever is made of it. */
function knownFields({ source, masked, nullable, map, layout }: Items, loaded: readonly Term[]): ItemTerms['known'] {
  if (!nullable) return [];
  const flags = loaded.slice(source.dtypes.length + Number(masked));
  const behind = map && inputsBehind(map);
  return layout.dtypes.map((_, field) =>
    allOf(
      nullable.map((column, at) =>
        !source.names || (behind ? behind[field]!.has(column) : column === field) ? ne(flags[at]!, 0) : undefined,
      ),
    ),
  );
}

export function readItems(items: Items, loaded: readonly Term[], index = CALL_INDEX): ItemTerms {
  const columns = items.source.dtypes.map((dtype, column) => decode(dtype, loaded[column]!));
  const fields = items.map ? inline(items.map, [...columns, index]) : [...columns, ...loaded.slice(0, columns.length)];
  const values = fields.slice(0, fields.length / 2);
  const known = knownFields(items, loaded);
  const numbers = values.map((value, field) =>
    items.skipNaN && isFloat(value.type) ? not(allOf([known[field], isNaN(value)])!) : undefined,
  );
  const member = allOf([items.masked ? ne(loaded[columns.length]!, 0) : undefined, ...numbers]);
  const isRead = (field: number): boolean => !items.test || !items.layout.names || readsInput(items.test, field);
  return {
    values,
    stored: fields.slice(values.length),
    present: allOf([member, ...known.filter((_, field) => isRead(field))]),
    member,
    known,
    passed: items.test && inline(items.test, [...values, index])[0],
  };
}
