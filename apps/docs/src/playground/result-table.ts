// A result as rows and columns, to read on the page or to save.
import Papa from 'papaparse';
import type { Result, Wish } from './calls';
import type { Series } from './data/dataset';
import { formatWhole, shortestF32 } from './format';

type Cell = string | number;
type Column = readonly [heading: string, cell: (row: number) => Cell];

export interface ResultTable {
  readonly length: number;
  /** The result is the last. */
  readonly columns: readonly Column[];
}

const SHOWN = { first: 8, last: 4 };
const ROWS_AT_ONCE = 50_000;
/** What a spreadsheet would take for a formula. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

function numbers(heading: string, items: ArrayLike<number>): Column {
  return [heading, (row) => (items instanceof Float32Array ? shortestF32(items[row]!) : items[row]!)];
}

function inputColumns({ value, items, time, groups }: Series): Column[] {
  const columns: Column[] = [['position', (row) => row]];
  if (time?.column.kind === 'date') columns.push([time.column.name, (row) => new Date(time.items[row]!).toISOString()]);
  else if (time) columns.push(numbers(time.column.name, time.items));
  if (groups) columns.push([groups.column.name, (row) => groups.labels[groups.ids[row]!]!]);
  return [...columns, numbers(value.name, items)];
}

function columnsOf(
  series: Series,
  { primitive, operator, limit }: Wish,
  { values, positions, edges }: Result,
): Column[] {
  const { value, groups } = series;
  switch (primitive) {
    case 'pool':
    case 'scan':
      return [...inputColumns(series), numbers(`${primitive === 'pool' ? 'rolling' : 'running'} ${operator}`, values)];
    case 'reduce': {
      const keys: Column[] = groups ? [[groups.column.name, (row) => groups.labels[row]!]] : [];
      return [...keys, numbers(`${operator} of ${value.name}`, values)];
    }
    case 'vote.count':
      return [numbers(`count above ${limit}`, values)];
    case 'compact':
      return [numbers(`${value.name} above ${limit}`, values)];
    case 'sort':
      return [numbers(`sorted ${value.name}`, values)];
    case 'topK':
      return [numbers('position', positions!), numbers(`greatest ${value.name}`, values)];
    case 'histogram':
      return [numbers('from', edges!), numbers('to', edges!.subarray(1)), numbers('count', values)];
  }
}

export function tableOf(series: Series, wish: Wish, result: Result): ResultTable {
  return { length: result.values.length, columns: columnsOf(series, wish, result) };
}

function rowsOf({ columns }: ResultTable, from: number, to: number): Cell[][] {
  return Array.from({ length: to - from }, (_, row) => columns.map(([, cell]) => cell(from + row)));
}

export function previewOf(table: ResultTable): string[][] {
  const { length, columns } = table;
  const rows =
    length > SHOWN.first + SHOWN.last
      ? [...rowsOf(table, 0, SHOWN.first), columns.map(() => '…'), ...rowsOf(table, length - SHOWN.last, length)]
      : rowsOf(table, 0, length);
  const shown = (cell: Cell): string => (typeof cell === 'string' ? cell : formatWhole(cell));
  return [columns.map(([heading]) => heading), ...rows.map((cells) => cells.map(shown))];
}

export function csvOf(table: ResultTable): Blob {
  const stored = (cell: Cell): Cell => (Number.isNaN(cell) ? '' : cell === -Infinity ? '-Infinity' : cell);
  const lines = (rows: Cell[][]): string =>
    `${Papa.unparse(
      rows.map((cells) => cells.map(stored)),
      { escapeFormulae: FORMULA, quotes: (cell) => typeof cell === 'string' },
    )}\r\n`;
  // By this mark, Excel knows the file for UTF-8.
  const parts = [new Blob([Papa.BYTE_ORDER_MARK, lines([table.columns.map(([heading]) => heading)])])];
  for (let from = 0; from < table.length; from += ROWS_AT_ONCE) {
    parts.push(new Blob([lines(rowsOf(table, from, Math.min(from + ROWS_AT_ONCE, table.length)))]));
  }
  return new Blob(parts, { type: 'text/csv' });
}
