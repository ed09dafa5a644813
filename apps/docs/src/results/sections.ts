// Sorts the stored runs into the sections of the benchmarks page, by the suites that they contain.
import { type Chart, chartsOf, crossoverTable, formatLength, groupBy, machineSection, resultSections } from './bench';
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
const TABLE_LABELS = ['Every figure', 'Each target and its verdict'];

/** The classics are left to the pages on how it works. */
function suiteBlocks(run: Run): Placed[] {
  return resultSections(run).flatMap(({ rows = [], tables, remarks }): Placed[] => {
    const [first] = rows;
    if (!first || first.suite === 'classics') return [];
    const { suite, backend } = first;
    const device = deviceOf(run, backend);
    const folded = tables.map((table, at) => ({ label: TABLE_LABELS[at] ?? 'More', table: toShown(table) }));
    const block = { file: run.file, remarks, tables: folded };
    if (suite === 'sweep') return [['sweep', { ...block, title: `${backend}: ${device}`, charts: [] }]];
    const charts = chartsOf(rows);
    return suite === 'targets' && OWN_SECTIONS.includes(backend)
      ? [
          [
            backend as SectionName,
            { ...block, charts, title: `${device}: ${formatLength(first.length)} items of ${first.dtype}` },
          ],
        ]
      : [['others', { ...block, charts, title: `${suite} on ${backend}: ${device}` }]];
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
  return ['runs', { title: run.date.slice(0, 10), file: run.file, commands, remarks, charts: [], tables: [] }];
}

export function sectionsOf(runs: readonly Run[]): Partial<Record<SectionName, Block[]>> {
  const sections: Partial<Record<SectionName, Block[]>> = {};
  for (const [name, block] of runs.flatMap((run) => [...suiteBlocks(run), ...crossoverBlocks(run), runBlock(run)])) {
    (sections[name] ??= []).push(block);
  }
  return sections;
}
