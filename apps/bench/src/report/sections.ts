// What a report says about a result, whether it goes to a terminal or to a page.
import { groupBy } from '../results/derive';
import { formatBytes, formatLength } from '../results/format';
import type { Table } from '../results/table';
import { comparisonTable, crossoverTable, measurementsTable, outcomesTable } from '../results/tables';
import type { BenchResult, Measurement } from '../results/types';

export interface Section {
  readonly title: string;
  /** The rows to chart. */
  readonly rows?: readonly Measurement[];
  readonly tables: readonly Table[];
  readonly remarks: readonly string[];
}

const MEANINGS: Readonly<Record<string, string>> = {
  resident: 'input and output on the device',
  host: 'from host array to host array',
  cold: 'the first call, with compilation',
  spread: 'half the range of the samples',
  'of copy': "bandwidth as a share of a plain copy's",
  'speed-up': "the fastest peer's time over the resident time",
};

/** Explains the columns that these sections have. */
export function legendOf(sections: readonly Section[]): string[] {
  const shown = new Set(sections.flatMap(({ tables }) => tables.flatMap(({ columns }) => columns)));
  return Object.entries(MEANINGS).flatMap(([column, meaning]) => (shown.has(column) ? `${column}: ${meaning}.` : []));
}

export function machineSection({ hardware, versions, backends, peers }: BenchResult): Section {
  const software = Object.entries(versions).map(([name, version]) => `${name} ${version}`);
  return {
    title: 'Machine',
    tables: [],
    remarks: [
      `${hardware.cpu}, ${hardware.cores} cores, ${formatBytes(hardware.memoryBytes)}, ${hardware.platform}`,
      software.join(', '),
      ...backends.map(({ name, description, problem }) => `${name}: ${description ?? `did not open. ${problem}`}`),
      ...peers.map(({ name, description, problem }) => `peer ${name}: ${description ?? `missing. ${problem}`}`),
    ],
  };
}

export function resultSections(result: BenchResult, baseline?: BenchResult): Section[] {
  const groups = groupBy(
    result.measurements,
    (row) => `${row.suite} on ${row.backend}${row.topic ? `: ${row.topic}` : ''}`,
  );
  const sections = [...groups].flatMap(splitIfAmbiguous).map(([title, rows]): Section => {
    const judged = rows.some((row) => row.outcomes?.length);
    const tables = [measurementsTable(rows), ...(judged ? [outcomesTable(rows)] : [])];
    return { title, rows, tables, remarks: [...tally(rows), ...rows.flatMap(problems)] };
  });
  const crossovers = crossoverTable(result);
  if (crossovers.rows.length > 0) {
    // One chart for each primitive, with one line for each backend.
    const rows = result.measurements
      .filter((row) => row.suite === 'sweep')
      .map((row) => ({ ...row, group: row.name, name: row.backend, resident: undefined }));
    sections.push({ title: 'Where the GPU pays', rows, tables: [crossovers], remarks: [] });
  }
  if (baseline) {
    const table = comparisonTable(baseline, result);
    const title = `Against the run of ${baseline.date.slice(0, 10)} on ${baseline.hardware.cpu}`;
    const shared = table.rows.length > 0;
    const remarks = shared ? [] : ['The two runs share no row: suite, backend, dtype and size must all agree.'];
    sections.push({ title, tables: shared ? [table] : [], remarks });
  }
  return sections;
}

/** Where one name stands in several groups, each group gets a section. */
function splitIfAmbiguous([title, rows]: [string, Measurement[]]): [string, Measurement[]][] {
  const namesakes = [...groupBy(rows, (row) => row.name).values()];
  if (namesakes.every((same) => same.every((row) => row.group === same[0]!.group))) return [[title, rows]];
  return [...groupBy(rows, (row) => `${title}: ${row.group}`)];
}

function tally(rows: readonly Measurement[]): string[] {
  const verdicts = groupBy(
    rows.flatMap((row) => row.outcomes ?? []),
    (outcome) => outcome.verdict,
  );
  const counts = [...verdicts].map(([verdict, outcomes]) => `${outcomes.length} ${verdict}`);
  const why = verdicts.has('unjudged') ? ' A target is judged only at its own size and dtype, and with its peer.' : '';
  return counts.length > 0 ? [`Targets: ${counts.join(', ')}.${why}`] : [];
}

function problems(row: Measurement): string[] {
  const name = `${row.name} (${formatLength(row.length)})`;
  return [
    ...(row.problem ? [`${name} ${row.status}: ${row.problem}`] : []),
    ...(row.peers ?? []).flatMap((peer) => (peer.problem ? [`${name}, peer ${peer.name}: ${peer.problem}`] : [])),
  ];
}
