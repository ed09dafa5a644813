// What maps and selections put where a field has no value: in an item that is masked out, or made of a null.
import { isFloat, loadedType, storageOf } from '../base/dtypes';
import type { Layout } from '../base/fields';
import type { ParamTable } from '../ir/params';
import { allOf, bitcast, constant, not, select, type Term } from '../ir/term';
import type { NumberType } from '../ir/types';
import { blankOf, type Fill, missingFill } from './fill';
import type { Items, ItemTerms } from './items';

/** The user's `fill` for each field, as parameters. */
export interface Filling {
  readonly key: string;
  readonly terms: readonly (Term | undefined)[];
}

export function placeFill(fill: Fill, { dtypes }: Layout, params: ParamTable): Filling {
  const firstWord = params.size;
  const terms = fill.map((value, at) =>
    value === undefined ? value : params.add(loadedType(storageOf(dtypes[at]!)), value),
  );
  return { terms, key: terms.some(Boolean) ? `${firstWord} ${terms.map(Boolean)}` : '' };
}

/** What is stored for each field. A field has no value where it is not `known`, or where `member` fails. */
export function filled({ layout }: Items, { stored, known }: ItemTerms, filling?: Filling, member?: Term): Term[] {
  return stored.map((field, at) => {
    const hasValue = allOf([member, known[at]]);
    if (!hasValue) return field;
    return select(
      hasValue,
      field,
      bitcast(filling?.terms[at] ?? blankOf(layout.dtypes[at]!), field.type as NumberType),
    );
  });
}

const lacksFill = ({ layout }: Items, { terms }: Filling, field: number): boolean =>
  !isFloat(layout.dtypes[field]!) && !terms[field];

/** Words the faults of `nullFault`, if there can be any. */
export function nullFaults(items: Items, filling: Filling): ((code: number) => Error) | undefined {
  const { dtypes } = items.layout;
  if (!items.nullable || !dtypes.some((_, field) => lacksFill(items, filling, field))) return undefined;
  return (code) => missingFill('An item of the result comes from a null', dtypes[code - 1]!);
}

/** 0, or from 1 the number of an integer field that is `written` with no value. */
export function nullFault(items: Items, { known }: ItemTerms, filling: Filling, written: Term | undefined): Term {
  return known.reduce<Term>(
    (code, isKnown, field) =>
      isKnown && lacksFill(items, filling, field) ? select(allOf([written, not(isKnown)])!, field + 1, code) : code,
    constant('u32', 0),
  );
}
