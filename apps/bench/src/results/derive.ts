// Figures that follow from the stored ones.
import type { BenchResult, Figures, Measurement, Timing } from './types';

/** GB/s, from bytes and milliseconds. */
export function bandwidth(bytes: number, milliseconds: number): number {
  return bytes / milliseconds / 1e6;
}

/** The bandwidth of a time on this row (by default the resident one), as a share of a plain copy's. */
export function shareOfCopy(row: Figures, timing: Timing | undefined = row.resident): number | undefined {
  return row.bytes && row.copyBandwidth && timing ? bandwidth(row.bytes, timing.median) / row.copyBandwidth : undefined;
}

/** The fastest of the peers that gave a right result. */
export function bestPeer(row: Figures): { name: string; timing: Timing } | undefined {
  const timed = (row.peers ?? []).flatMap(({ name, timing }) => (timing ? [{ name, timing }] : []));
  return timed.sort((a, b) => a.timing.median - b.timing.median)[0];
}

/** Where a GPU starts to pay for a host array. */
export interface Crossover {
  readonly name: string;
  readonly backend: string;
  /** From this length on, the GPU beat the CPU backend at every size. Missing if it lost at the largest. */
  readonly from: number | undefined;
  readonly largest: number;
}

/** For each primitive and GPU backend of the `sweep` suite, compares the times from host array to host array. */
export function crossovers(result: BenchResult): Crossover[] {
  const rows = result.measurements.filter((row) => row.suite === 'sweep' && row.host);
  const onGpus = rows.filter((row) => row.backend !== 'cpu');
  return [...groupBy(onGpus, (row) => `${row.name} ${row.backend}`).values()].flatMap((series) => {
    const { name, backend } = series[0]!;
    const races = series
      .flatMap(({ length, host }) => {
        const cpu = rows.find((row) => row.backend === 'cpu' && row.name === name && row.length === length);
        return cpu ? [{ length, won: host!.median < cpu.host!.median }] : [];
      })
      .sort((a, b) => a.length - b.length);
    const from = races[races.findLastIndex(({ won }) => !won) + 1]?.length;
    return races.length > 0 ? [{ name, backend, from, largest: races.at(-1)!.length }] : [];
  });
}

/** Equal for the same row of two runs. */
export function rowKey({ suite, group, name, backend, dtype, length }: Measurement): string {
  return [suite, group, name, backend, dtype, length].join();
}

export function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return groups;
}
