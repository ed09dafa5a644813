// Finds the table in a CSV file: its delimiter, its names, and what stands above and below it.
import Papa from 'papaparse';
import { formatCount } from '../format';
import type { Reading } from '../messages';
import { kindOfCell, textColumn } from './cells';
import type { Dataset } from './dataset';

interface Row {
  readonly line: number;
  readonly cells: readonly string[];
}

/** Among those that fit equally well, the first wins: commas also stand in numbers. */
const DELIMITERS = ['\t', ';', '|', ','];
const TOTAL = /^((grand|sub) ?)?(totals?|sum)\b/i;

function textOf(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('This file is not UTF-8 text. Save it as "CSV UTF-8".', { cause });
  }
}

function parse(text: string, delimiter: string, preview = 0): { rows: Row[]; badQuote: number | undefined } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, preview, newline: '\n' });
  let line = 1;
  const rows = data.map((cells) => {
    const row = { line, cells: cells.map((cell) => cell.trim()) };
    line += cells.join('').split('\n').length;
    return row;
  });
  return { rows: rows.filter(({ cells }) => cells.some(Boolean)), badQuote: errors[0] && rows[errors[0].row!]?.line };
}

/** The delimiter that cuts the most of the first rows into the same number of cells, and that number. */
function layoutOf(text: string): { delimiter: string; width: number } {
  const layouts = DELIMITERS.flatMap((delimiter) => {
    const widths = parse(text, delimiter, 100).rows.map(({ cells }) => cells.length);
    const count = (width: number): number => widths.filter((other) => other === width).length;
    const [width = 1] = widths.toReversed().sort((a, b) => count(b) - count(a));
    return width > 1 ? [{ delimiter, width, rows: count(width) }] : [];
  });
  return layouts.sort((a, b) => b.rows - a.rows)[0] ?? { delimiter: ',', width: 1 };
}

const isData = (cell: string): boolean => (kindOfCell(cell) ?? 'text') !== 'text';

function holdsNames({ line, cells }: Row, header: Reading['header']): boolean {
  if (header !== 'auto') return header === 'names';
  if (!cells.some(isData)) return true;
  if (!cells.some((cell) => kindOfCell(cell) === 'text')) return false;
  throw new Error(
    `Line ${line} has both words and numbers, so it could be names or data. Choose what the first row is.`,
  );
}

/** Where the table starts. Titles and notes above it are narrower, or fill one cell. */
function startOf(rows: readonly Row[], width: number): number {
  const isTitle = ({ cells }: Row, at: number): boolean =>
    width === 1
      ? !isData(cells[0]!) && rows[at + 1]?.cells.every((cell) => kindOfCell(cell) === 'text') === true
      : cells.length !== width || (!cells.slice(1).some(Boolean) && !isData(cells[0]!));
  return Math.max(
    rows.findIndex((row, at) => !isTitle(row, at)),
    0,
  );
}

export function fromCsv(bytes: ArrayBuffer, { header, decimal }: Reading): Dataset {
  const text = textOf(bytes).replace(/\r\n?/g, '\n');
  const { delimiter, width } = layoutOf(text);
  const { rows: all, badQuote } = parse(text, delimiter);
  if (badQuote) throw new Error(`Line ${badQuote} has a stray or unclosed quotation mark.`);
  if (all.length === 0) return { description: 'empty', columns: [] };

  const start = startOf(all, width);
  const names = holdsNames(all[start]!, header) ? all[start]!.cells : undefined;
  // Without names to follow them, narrower rows are no titles.
  const rows = names ? all.slice(start + 1) : all;
  const totals = rows.filter(({ cells }) => TOTAL.test(cells.find(Boolean)!));
  const footer = totals.length === 1 && totals[0] === rows.at(-1) ? rows.pop() : undefined;
  const ragged = rows.find(({ cells }) => cells.length < width || cells.slice(width).some(Boolean));
  if (ragged) {
    const remedy = 'Remove notes, and put quotation marks around cells that hold the delimiter.';
    throw new Error(`Line ${ragged.line} has ${ragged.cells.length} cells, but most have ${width}. ${remedy}`);
  }

  const placeOf = (row: number): string => `Line ${formatCount(rows[row]!.line)}`;
  const setting = { decimal, placeOf, pointIsUsual: delimiter === ',' };
  const columns = Array.from({ length: rows.length && width }, (_, at) =>
    textColumn(
      names?.[at] || `column ${at + 1}`,
      rows.map(({ cells }) => cells[at]!),
      setting,
    ),
  );
  const leftOut = [
    ...(names && start ? [`what stands above line ${all[start]!.line}`] : []),
    ...(footer ? [`the total in line ${footer.line}`] : []),
  ];
  const description = `${formatCount(rows.length)} rows${leftOut.length ? `, without ${leftOut.join(' and ')}` : ''}`;
  return { description, columns, placeOf };
}
