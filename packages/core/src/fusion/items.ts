// The way from loaded columns to the items that a primitive works on: mask, map, skipNaN, then the test.
import type { Storage } from '../contract/plan';
import { isFloat, storageOf } from '../base/dtypes';
import { buildFn, inline, type KeyedFn } from '../ir/build';
import { ORIGIN_WORDS } from '../ir/params';
import { decode } from '../ir/storage';
import { add, allOf, INDEX, isNaN, ne, not, parameter, type Term } from '../ir/term';
import type { Layout } from '../base/fields';

export interface Items {
  /** The data columns. The mask, if any, comes after them. */
  readonly source: Layout;
  readonly masked: boolean;
  /** (columns, index) => the value of each field, then what a store of each takes. */
  readonly map?: KeyedFn | undefined;
  /** The items after `map`. */
  readonly layout: Layout;
  readonly skipNaN: boolean;
  /** (fields, index) => whether the item passes. */
  readonly test?: KeyedFn | undefined;
}

export interface ItemTerms {
  readonly values: Term[];
  readonly stored: Term[];
  /** Nothing if every item is present. */
  readonly present: Term | undefined;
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
  const { source, masked, map: inner } = first;
  const outer = second.map!;
  if (!inner) return { ...second, source, masked };
  const map = buildFn(inner.inputs, (inputs) =>
    inline(outer, [...inline(inner, inputs).slice(0, first.layout.dtypes.length), inputs.at(-1)!]),
  );
  return { ...second, source, masked, map };
}

export function itemsKey({ source, masked, map, layout, skipNaN, test }: Items): string {
  return `${source.names ? source.dtypes : source.dtypes[0]} ${masked} ${skipNaN} ${map ? `${layout.dtypes} ${map.key}` : ''} ${test?.key ?? ''}`;
}

export function inputStorages({ source, masked }: Items): Storage[] {
  const columns = source.dtypes.map(storageOf);
  return masked ? [...columns, 'bit'] : columns;
}

export function mayBeAbsent({ masked, skipNaN, layout }: Items): boolean {
  return masked || (skipNaN && layout.dtypes.some(isFloat));
}

export function readItems(items: Items, loaded: readonly Term[], index = CALL_INDEX): ItemTerms {
  const columns = items.source.dtypes.map((dtype, column) => decode(dtype, loaded[column]!));
  const fields = items.map ? inline(items.map, [...columns, index]) : [...columns, ...loaded.slice(0, columns.length)];
  const values = fields.slice(0, fields.length / 2);
  const member = items.masked ? ne(loaded[columns.length]!, 0) : undefined;
  const numbers = items.skipNaN ? values.filter(({ type }) => isFloat(type)).map((value) => not(isNaN(value))) : [];
  return {
    values,
    stored: fields.slice(values.length),
    present: allOf([member, ...numbers]),
    passed: items.test && inline(items.test, [...values, index])[0],
  };
}
