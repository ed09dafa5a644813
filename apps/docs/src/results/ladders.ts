// The rows of the classics suite, as one ladder for each family, device and length.
import {
  bandwidth,
  formatLength,
  formatNumber,
  formatTime,
  groupBy,
  type Measurement,
  measurementsTable,
} from './bench';
import { deviceOf, type Run, type ShownTable, toShown } from './runs';

interface Rung {
  readonly name: string;
  readonly ours: boolean;
  /** Of the fastest rung's speed. */
  readonly share: number;
  readonly figure: string;
}

export interface Ladder {
  readonly family: string;
  readonly device: string;
  /** Empty where the rows are not timed, and each has a length of its own. */
  readonly length: string;
  readonly file: string;
  readonly rungs: readonly Rung[];
  readonly table: ShownTable;
}

/** GPUs come first, since the diagrams are about them. */
const BACKENDS = ['cuda', 'webgpu', 'cpu'];

function rungsOf(rows: readonly Measurement[]): Rung[] {
  const speedOf = ({ bytes, resident }: Measurement): number =>
    bytes && resident ? bandwidth(bytes, resident.median) : 0;
  const fastest = Math.max(...rows.map(speedOf));
  if (!fastest) return [];
  return rows.map((row) => ({
    name: row.name,
    ours: row.name.startsWith('ours'),
    share: speedOf(row) / fastest,
    figure: row.resident ? `${formatNumber(speedOf(row))} GB/s, ${formatTime(row.resident.median)}` : row.status,
  }));
}

export function laddersOf(runs: readonly Run[]): Ladder[] {
  const lengthOf = ({ group, length }: Measurement): string => (group === 'accuracy' ? '' : formatLength(length));
  return BACKENDS.flatMap((backend) =>
    runs.flatMap((run) => {
      const rows = run.measurements.filter((row) => row.suite === 'classics' && row.backend === backend);
      const ladders = [...groupBy(rows, (row) => `${row.group} ${lengthOf(row)}`).values()];
      return ladders
        .sort((a, b) => a[0]!.length - b[0]!.length)
        .map((ladder) => ({
          family: ladder[0]!.group ?? '',
          device: `${backend}: ${deviceOf(run, backend)}`,
          length: lengthOf(ladder[0]!),
          file: run.file,
          rungs: rungsOf(ladder),
          table: toShown(measurementsTable(ladder)),
        }));
    }),
  );
}
