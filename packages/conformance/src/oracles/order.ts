// The order of keys, by JavaScript's own stable sort.
import { isPresent } from '../support/data';
import { type Column, type Value, valuesOf } from '../support/dtypes';

export interface Ordering {
  readonly descending?: boolean;
  readonly nanFirst?: boolean;
  readonly mask?: Uint32Array | undefined;
  readonly skipNaN?: boolean;
}

export function compare(a: Value, b: Value, { descending, nanFirst }: Ordering): number {
  const nans = Number(Number.isNaN(a)) - Number(Number.isNaN(b));
  if (nans) return nanFirst ? -nans : nans;
  const rising = a < b ? -1 : a > b ? 1 : Number(Object.is(b, -0)) - Number(Object.is(a, -0));
  return descending ? -rising : rising;
}

/** Gives a function that splits positions into the present ones, in order, and the absent ones. */
export function sorter(keys: readonly Column[], ordering: Ordering): (positions: number[]) => [number[], number[]] {
  const fields = keys.map(valuesOf);
  const present = (at: number): boolean =>
    isPresent(ordering.mask, at) && !(ordering.skipNaN && fields.some((field) => Number.isNaN(field[at])));
  const byKey = (a: number, b: number): number =>
    fields.reduce((order, field) => order || compare(field[a]!, field[b]!, ordering), 0);
  return (positions) => [positions.filter(present).sort(byKey), positions.filter((at) => !present(at))];
}
