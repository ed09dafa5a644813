// A table of the playground's data, and a column of it in each role that a call has for one.
import { formatCount } from '../format';
import type { ColumnInfo } from '../messages';

export type Floats = Float32Array | Float64Array;
export type Cell = string | number | bigint | boolean | null | undefined;

export interface Column extends ColumnInfo {
  /** Gaps are NaN, and dates are milliseconds since 1970. Throws at a cell that is neither. */
  numbers(): Floats;
  cells(): ArrayLike<Cell>;
}

export interface Dataset {
  readonly description: string;
  readonly columns: readonly Column[];
  /** Where a row is in the file, for messages. */
  placeOf?(row: number): string;
}

export interface Groups {
  readonly ids: Uint32Array;
  readonly labels: readonly string[];
}

/** The columns that the reader chose. */
export interface Series {
  readonly value: Column;
  readonly items: Floats;
  readonly time?: { readonly column: Column; readonly items: Floats } | undefined;
  readonly groups?: (Groups & { readonly column: Column }) | undefined;
}

/** `f32` stays as it is. All else becomes `f64`, which holds sums of integers exactly up to 2^53. */
export function numberColumn(name: string, cells: () => ArrayLike<Cell>, kind: Column['kind'] = 'number'): Column {
  const toNumber = (cell: Cell): number => {
    const number = Number(cell ?? NaN);
    if (typeof cell !== 'bigint' || BigInt(number) === cell) return number;
    throw new Error(`The column "${name}" holds ${cell}, which f64 would round. Subtract an offset, or save floats.`);
  };
  const numbers = (): Floats => {
    const all = cells();
    return all instanceof Float32Array || all instanceof Float64Array ? all : Float64Array.from(all, toNumber);
  };
  return { name, kind, cells, numbers };
}

/** Numbers the groups in the order in which they first come. Empty cells are a group of their own. */
function groupsOf(column: Column): Groups {
  const known = new Map<Cell, number>();
  const ids = Uint32Array.from(column.cells(), (cell) => known.get(cell) ?? known.set(cell, known.size).size - 1);
  return { ids, labels: Array.from(known.keys(), (cell) => String(cell ?? '')) };
}

function timesOf({ placeOf }: Dataset, column: Column, groups: Groups | undefined): Floats {
  const times = column.numbers();
  const latest = new Float64Array(groups?.labels.length ?? 1).fill(-Infinity);
  times.forEach((time, row) => {
    const group = groups?.ids[row] ?? 0;
    if (time >= latest[group]!) return void (latest[group] = time);
    const place = placeOf?.(row) ?? `Row ${formatCount(row + 1)}`;
    if (Number.isNaN(time)) throw new Error(`${place} has no time in "${column.name}". Fill it in, or remove the row.`);
    throw new Error(`${place} is earlier than the row before it. Sort the file by "${column.name}", oldest first.`);
  });
  return times;
}

export function seriesOf(data: Dataset, value: Column, time: Column | undefined, group: Column | undefined): Series {
  const groups = group && { column: group, ...groupsOf(group) };
  return { value, items: value.numbers(), groups, time: time && { column: time, items: timesOf(data, time, groups) } };
}
