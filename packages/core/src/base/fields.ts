// Inputs, states and results are each one value or a record of them. A layout says which, so that the rest of core can
// work on plain lists. The names stay here: they never reach a kernel.
import { checkDType, type DType } from './dtypes';
import { invalid, show } from './errors';
import { isRecord } from './checks';

/** The keys of a record, or nothing for a lone value. */
export type Names = readonly string[] | undefined;

export interface Layout {
  readonly names: Names;
  readonly dtypes: readonly DType[];
}

export function single(dtype: DType): Layout {
  return { names: undefined, dtypes: [dtype] };
}

export function assemble<Value>(names: Names, values: readonly Value[]): Value | Record<string, Value> {
  return names ? Object.fromEntries(names.map((name, field) => [name, values[field]!])) : values[0]!;
}

/** Takes apart a value whose keys are not known beforehand. */
export function takeApart(value: unknown, what: string): { names: Names; values: unknown[] } {
  if (!isRecord(value)) return { names: undefined, values: [value] };
  const names = Object.keys(value);
  if (!names.length) throw invalid(`${what} is a record with no fields. Give it at least one.`);
  return { names, values: names.map((name) => value[name]) };
}

/** The fields of a value that must have exactly these names, in their order. */
export function fieldsOf(value: unknown, names: Names, what: string): unknown[] {
  if (!names) return [value];
  if (!isRecord(value) || !sameNames(Object.keys(value), names)) {
    throw invalid(`${what} must be a record with the fields {${names.join(', ')}}, but is ${show(value)}.`);
  }
  return names.map((name) => value[name]);
}

export function sameNames(left: Names, right: Names): boolean {
  if (!left || !right) return left === right;
  return left.length === right.length && left.every((name) => right.includes(name));
}

/** How messages name one field, such as `out.min`. */
export function fieldName(what: string, names: Names, field: number): string {
  return names ? `${what}.${names[field]}` : what;
}

/** Reads a dtype or a record of dtypes. */
export function checkLayout(value: unknown, what: string): Layout {
  const { names, values } = takeApart(value, what);
  return { names, dtypes: values.map((dtype, field) => checkDType(dtype, fieldName(what, names, field))) };
}

/** Text for messages and cache keys, such as `f32` or `{"a":"f32","b":"f32"}`. */
export function describeLayout({ names, dtypes }: Layout): string {
  return names ? JSON.stringify(assemble(names, dtypes)) : dtypes[0]!;
}

export function sameLayout(left: Layout, right: Layout): boolean {
  if (!sameNames(left.names, right.names)) return false;
  return left.dtypes.every((dtype, field) => dtype === right.dtypes[right.names?.indexOf(left.names![field]!) ?? 0]);
}
