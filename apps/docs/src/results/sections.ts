// Sorts the stored runs into the sections of the benchmarks page, by the suites that they contain.
import {
  type Chart,
  chartsOf,
  crossoverTable,
  formatLength,
  formatPeer,
  formatTime,
  groupBy,
  machineSection,
  type Measurement,
  resultSections,
  type Table,
  tabulate,
} from './bench';
import { deviceOf, type Run, type ShownTable, toShown } from './runs';

/** What one run has to show in one section. */
export interface Block {
  readonly title: string;
  readonly file: string;
  readonly commands?: readonly string[];
  readonly remarks: readonly string[];
  readonly charts: readonly Chart[];
  /** Those with a label start folded. */
  readonly tables: readonly { readonly label?: string; readonly table: ShownTable }[];
}

export type SectionName = 'cuda' | 'webgpu' | 'cpu' | 'crossovers' | 'sweep' | 'others' | 'runs';

type Placed = readonly [section: SectionName, block: Block];

const OWN_SECTIONS: readonly string[] = ['cuda', 'webgpu', 'cpu'] satisfies SectionName[];
const TOPICS: Readonly<Record<string, string>> = {
  'first-calls': 'First calls, with compilation',
  folds: 'Reduce, scan, pool and vote',
  indexed: 'Indexed reads and writes',
  order: 'Sorts, top-k and medians',
  groups: 'Groups and histograms',
  time: 'Windows over time, and rolling medians',
  frames: 'Records, Arrow chunks and active lengths',
  ordinary: 'Gaps, images and host arrays',
  growth: 'Ten times the items',
};

/** What a reader wants of a target's row: the work, its time, the peers' times, and each verdict. */
function summaryTable(rows: readonly Measurement[]): Table {
  const lines = (texts: readonly string[] = []): string => texts.join('\n');
  const timeOf = (row: Measurement): number | undefined => (row.resident ?? row.host)?.median ?? row.cold;
  const peersOf = ({ peers = [] }: Measurement): string[] =>
    peers.flatMap(({ name, timing }) => (timing ? `${formatPeer(name)} ${formatTime(timing.median)}` : []));
  return tabulate(rows, [
    ['Row', (row) => row.name],
    ['Work', (row) => row.about],
    ['Items', (row) => `${formatLength(row.length)} ${row.dtype}`],
    ['Time', (row) => (timeOf(row) ? formatTime(timeOf(row)!) : row.status)],
    ['Peers', (row) => lines(peersOf(row))],
    [
      'Target',
      (row) => lines(row.outcomes?.map(({ target, measured, verdict }) => `${target}: ${verdict}, at ${measured}`)),
    ],
  ]);
}

/** The remarks and the summary have these already. */
function without({ columns, rows }: Table, headings: readonly string[]): Table {
  const kept = (_: string, at: number): boolean => !headings.includes(columns[at]!);
  return { columns: columns.filter(kept), rows: rows.map((cells) => cells.filter(kept)) };
}

/** The classics are left to the pages on how it works. */
function suiteBlocks(run: Run): Placed[] {
  const sections = resultSections(run).filter(({ rows }) => rows?.length && rows[0]!.suite !== 'classics');
  return sections.flatMap(({ title, rows = [], tables, remarks }): Placed[] => {
    const { suite, backend, topic = 'folds' } = rows[0]!;
    if (!title.startsWith(suite)) return [];
    const block = {
      file: run.file,
      remarks: [[`${deviceOf(run, backend)}.`, ...remarks].join(' ')],
      tables: [{ label: 'Every figure', table: toShown(without(tables[0]!, ['check', 'best peer'])) }],
    };
    if (suite === 'sweep') return [['sweep', { ...block, title: backend, charts: [] }]];
    const charts = chartsOf(rows);
    if (suite !== 'targets' || !OWN_SECTIONS.includes(backend)) {
      const words = rows.some(({ about }) => about)
        ? [{ label: 'What each row does', table: toShown(summaryTable(rows)) }]
        : [];
      return [['others', { ...block, charts, title, tables: [...words, ...block.tables] }]];
    }
    const summary = { table: toShown(summaryTable(rows)) };
    const shown = { title: TOPICS[topic] ?? topic, charts, tables: [summary, ...block.tables] };
    return [[backend as SectionName, { ...block, ...shown }]];
  });
}

/** One chart for each primitive, with a line for each backend. */
function crossoverBlocks(run: Run): Placed[] {
  const rows = run.measurements.filter(({ suite }) => suite === 'sweep');
  if (rows.length === 0) return [];
  const backends = [...groupBy(rows, ({ backend }) => backend).keys()];
  const table = crossoverTable(run);
  const compared = table.rows.length > 0;
  const block = {
    title: backends.join(', '),
    file: run.file,
    remarks: [
      ...backends.map((backend) => `${backend}: ${deviceOf(run, backend)}`),
      ...(compared ? [] : ['This run lacks host times of the cpu backend or of a GPU, so it shows no crossing.']),
    ],
    charts: chartsOf(rows.map((row) => ({ ...row, group: row.name, name: row.backend }))),
    tables: compared ? [{ table: toShown(table) }] : [],
  };
  return [['crossovers', block]];
}

function runBlock(run: Run): Placed {
  const [commands, { remarks }] = [run.command.split('; '), machineSection(run)];
  return [
    'runs',
    {
      title: [...groupBy(run.measurements, ({ suite }) => suite).keys()].join(', '),
      file: run.file,
      commands,
      remarks: [`Run on ${run.date.slice(0, 10)}.`, ...remarks],
      charts: [],
      tables: [],
    },
  ];
}

export function sectionsOf(runs: readonly Run[]): Partial<Record<SectionName, Block[]>> {
  const sections: Partial<Record<SectionName, Block[]>> = {};
  for (const [name, block] of runs.flatMap((run) => [...suiteBlocks(run), ...crossoverBlocks(run), runBlock(run)])) {
    (sections[name] ??= []).push(block);
  }
  return sections;
}
