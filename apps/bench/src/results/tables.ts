// The tables that the terminal, the HTML report and the docs draw from a result.
import { bandwidth, bestPeer, crossovers, rowKey, shareOfCopy } from './derive';
import { formatBytes, formatLength, formatNumber, formatRatio, formatShare, formatTime } from './format';
import { type Column, renderMarkdown, type Table, tabulate } from './table';
import type { BenchResult, Measurement, Outcome, Timing } from './types';

function shown<Value>(value: Value | undefined, format: (value: Value) => string): string | undefined {
  return value === undefined ? undefined : format(value);
}

function speedUp(peer: Timing | undefined, ours: Timing | undefined): string | undefined {
  return peer && ours && formatRatio(peer.median / ours.median);
}

/** A column that shows only if its cells differ. */
function varying<Item>(items: readonly Item[], [heading, cell]: Column<Item>): Column<Item>[] {
  return new Set(items.map(cell)).size > 1 ? [[heading, cell]] : [];
}

/** Times, bandwidth, peers and memory, with only the columns that these rows fill. */
export function measurementsTable(rows: readonly Measurement[]): Table {
  const notes = [...new Set(rows.flatMap((row) => Object.keys(row.notes ?? {})))];
  const loopOf = (row: Measurement): Timing | undefined => row.peers?.find(({ name }) => name === 'loop')?.timing;
  const spread = ({ min, max, median, samples }: Timing): string =>
    samples > 1 ? `±${Math.round((50 * (max - min)) / median)}%` : '';
  return tabulate(rows, [
    ['row', (row) => row.name],
    ...varying(rows, ['backend', (row) => row.backend]),
    ...varying(rows, ['dtype', (row) => row.dtype]),
    ['items', (row) => formatLength(row.length)],
    ['check', (row) => (row.status === 'ok' ? row.checked && 'ok' : row.status)],
    ['resident', (row) => shown(row.resident?.median, formatTime)],
    ['spread', (row) => shown(row.resident ?? row.host, spread)],
    ['GB/s', ({ bytes, resident }) => (bytes && resident ? formatNumber(bandwidth(bytes, resident.median)) : '')],
    ['of copy', (row) => shown(shareOfCopy(row), formatShare)],
    ['best peer', (row) => shown(bestPeer(row), ({ name, timing }) => `${name} ${formatTime(timing.median)}`)],
    ['speed-up', (row) => speedUp(bestPeer(row)?.timing, row.resident)],
    ['host', (row) => shown(row.host?.median, formatTime)],
    ['on items', ({ host, length }) => (host && host.length !== length ? formatLength(host.length) : '')],
    ['host GB/s', ({ host }) => (host?.bytes ? formatNumber(bandwidth(host.bytes, host.median)) : '')],
    ['host vs loop', (row) => speedUp(loopOf(row), row.host)],
    ['cold', (row) => shown(row.cold, formatTime)],
    ['peak', (row) => shown(row.peakBytes, formatBytes)],
    ['scratch', (row) => shown(row.scratchBytes, formatBytes)],
    ...notes.map((note): Column<Measurement> => [note, (row) => shown(row.notes?.[note], String)]),
  ]);
}

export function outcomesTable(rows: readonly Measurement[]): Table {
  const failed = { target: '', measured: '', verdict: 'failed' };
  const lines = rows.flatMap((row) =>
    (row.status === 'failed' ? [failed] : (row.outcomes ?? [])).map((outcome) => ({ row, ...outcome })),
  );
  return tabulate<{ row: Measurement } & Record<Exclude<keyof Outcome, 'value'>, string>>(lines, [
    ['row', ({ row }) => row.name],
    ...varying(lines, ['backend', ({ row }) => row.backend]),
    ['target', (line) => line.target],
    ['measured', (line) => line.measured],
    ['verdict', (line) => line.verdict],
  ]);
}

/** Each target of the `targets` suite, with what was measured and the verdict, for one backend or all. */
export function targetsTable(result: BenchResult, backend?: string): Table {
  return outcomesTable(
    result.measurements.filter((row) => row.suite === 'targets' && row.backend === (backend ?? row.backend)),
  );
}

/** `targetsTable` in Markdown. */
export function renderTargetsTable(result: BenchResult, backend?: string): string {
  return renderMarkdown(targetsTable(result, backend));
}

/** For each primitive, from which size a host array is better off on a GPU than on the CPU backend. */
export function crossoverTable(result: BenchResult): Table {
  return tabulate(crossovers(result), [
    ['row', ({ name }) => name],
    ['backend', ({ backend }) => backend],
    [
      'beats cpu on host arrays',
      ({ from, largest }) => (from ? `from ${formatLength(from)} items` : `at no size up to ${formatLength(largest)}`),
    ],
  ]);
}

/** The rows that two results share. A change within the spread of the samples is called noise. */
export function comparisonTable(before: BenchResult, after: BenchResult): Table {
  const earlier = new Map(before.measurements.map((row) => [rowKey(row), row]));
  const lines = after.measurements.flatMap((row) =>
    (['resident', 'host'] as const).flatMap((kind) => {
      const [old, now] = [earlier.get(rowKey(row))?.[kind], row[kind]];
      return old && now ? [{ row, kind, old, now }] : [];
    }),
  );
  return tabulate(lines, [
    ['suite', ({ row }) => row.suite],
    ['row', ({ row }) => row.name],
    ['backend', ({ row }) => row.backend],
    ['items', ({ row }) => formatLength(row.length)],
    ['time', ({ kind }) => kind],
    ['before', ({ old }) => formatTime(old.median)],
    ['now', ({ now }) => formatTime(now.median)],
    ['speed-up', ({ old, now }) => speedUp(old, now)],
    ['change', ({ old, now }) => (now.max < old.min ? 'faster' : now.min > old.max ? 'slower' : 'noise')],
  ]);
}
