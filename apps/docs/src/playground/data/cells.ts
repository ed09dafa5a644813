// Numbers and dates as people write them. What could be read in two ways is refused.
import type { Reading } from '../messages';
import type { Column } from './dataset';

type Mark = Exclude<Reading['decimal'], 'auto'>;

const GAP = /^(|-|na|#?n\/a|nan|null|none)$/i;
const INFINITE = /^[+-]?inf(inity)?$/i;
const NUMBERS: Record<Mark, RegExp> = {
  '.': /^[+-]?(\d+\.?\d*|\.\d+|[1-9]\d{0,2}([,'’\s])\d{3}(\2\d{3})*(\.\d*)?)(e[+-]?\d+)?$/i,
  ',': /^[+-]?(\d+,?\d*|,\d+|[1-9]\d{0,2}([.'’\s])\d{3}(\2\d{3})*(,\d*)?)(e[+-]?\d+)?$/i,
};
const ISO_DATE = /^(\d{4})[-/](\d\d)[-/](\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?$/;
const ANY_DATE = /^\d{1,4}[-/. ](\d\d?|[a-z]{3,9})[-/. ]\d{1,4}($|[T ,]+\d\d?:)|^[a-z]{3,9}\.? \d\d?, \d{4}/i;

function toNumber(cell: string, mark: Mark): number | undefined {
  if (GAP.test(cell)) return NaN;
  const text = cell.replace('−', '-');
  if (INFINITE.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  if (!NUMBERS[mark].test(text)) return undefined;
  return Number(text.replace(/[^\de+-]/gi, (sign) => (sign === mark ? '.' : '')));
}

/** A time with no zone is taken as UTC, so that no hour comes twice. */
function toDate(cell: string): number | undefined {
  if (GAP.test(cell)) return NaN;
  const [, year, month, day, clock = '00:00', zone = 'Z'] = ISO_DATE.exec(cell) ?? [];
  // `Date` rolls the 30th of February over into March.
  if (new Date(`${year}-${month}-${day}`).getUTCDate() !== Number(day)) return undefined;
  const time = Date.parse(
    `${year}-${month}-${day}T${clock}${zone.replace('UTC', 'Z').replace(/(\d\d)(\d\d)/, '$1:$2')}`,
  );
  return Number.isNaN(time) ? undefined : time;
}

export function kindOfCell(cell: string): Column['kind'] | undefined {
  if (GAP.test(cell)) return undefined;
  if (ANY_DATE.test(cell)) return 'date';
  // Sums of money and percentages count, so that their column is offered, and refused with a reason.
  return /^[^\p{L}]*\d[^\p{L}]*(e[+-]?\d+)?$/iu.test(cell) || INFINITE.test(cell) ? 'number' : 'text';
}

/** The kind of most of the first cells. */
function kindOf(cells: readonly string[]): Column['kind'] {
  const kinds = cells.slice(0, 1000).flatMap((cell) => kindOfCell(cell) ?? []);
  const most = (kind: string): boolean => 2 * kinds.filter((other) => other === kind).length >= (kinds.length || 1);
  return most('date') ? 'date' : most('number') ? 'number' : 'text';
}

export interface Setting {
  readonly decimal: Reading['decimal'];
  /** Whether the file's delimiter is one that goes with a decimal point. */
  readonly pointIsUsual: boolean;
  placeOf(row: number): string;
}

export function textColumn(name: string, cells: readonly string[], setting: Setting): Column {
  const kind = kindOf(cells);
  const refusal = (row: number, why: string): Error =>
    new Error(`${setting.placeOf(row)} has "${cells[row]}" in the column "${name}", which ${why}`);

  function dates(): readonly number[] {
    return cells.map((cell, row) => {
      const date = toDate(cell);
      if (date === undefined) throw refusal(row, 'is no date like 2024-12-31 or 2024-12-31 23:59:00. Write it so.');
      return date;
    });
  }

  function numbers(): readonly number[] {
    const marks: Mark[] = setting.decimal === 'auto' ? ['.', ','] : [setting.decimal];
    const readings = marks.map((mark) => cells.map((cell) => toNumber(cell, mark)));
    const [first, second] = readings.filter((reading): reading is number[] => !reading.includes(undefined));
    if (!first) {
      const row = Math.max(...readings.map((reading) => reading.indexOf(undefined)));
      throw refusal(row, 'is not a number like those above it. Write digits alone, or leave the cell empty.');
    }
    const doubtful = (number: number, row: number): boolean =>
      !Object.is(number, first[row]) && !(setting.pointIsUsual && cells[row]!.includes('.'));
    const row = second?.findIndex(doubtful) ?? -1;
    if (row >= 0) throw refusal(row, `could be ${first[row]} or ${second![row]}. Choose the decimal mark.`);
    return first;
  }

  return { name, kind, cells: () => cells, numbers: () => Float64Array.from(kind === 'date' ? dates() : numbers()) };
}
