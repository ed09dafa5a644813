// Describes a piece of work to a peer, with the files that hold its input.
import type { Effort } from '../run/timing';
import { probes } from '../work/check';
import { bytesOf } from '../work/dtypes';
import { EMA_ALPHA } from '../work/operators';
import type { Output, Work } from '../work/work';
import type { Request } from './protocol';

export interface Job {
  /** In place of the work itself: copy its input on the device, upload it, or sum it to a number on the host. */
  readonly kind?: 'copy' | 'upload' | 'sum-to-host';
  /** Asks this one peer. */
  readonly only?: string;
}

export function takenByPeers({ dtype, task }: Work): boolean {
  return (dtype === 'f32' || dtype === 'f64') && !task.offsets;
}

/** The request, and the output that its probes refer to. */
export function requestFor(work: Work, effort: Effort, job: Job): { request: Request; output: Output } {
  const { task, dtype, length, segments } = work;
  const x = work.columns[0]!;
  const moves = job.kind === 'copy' || job.kind === 'upload';
  const output = moves
    ? { dtype, tolerance: 0, capacity: length, length, expected: (index: number) => x.at(index) }
    : work.outputs.at(-1)!;
  const [rows, columns] = work.shape ?? [1, length];
  const request = {
    work: job.kind ?? nameOf(work),
    dtype: dtype as Request['dtype'],
    length,
    block: x.blockName,
    peakAt: x.peakAt,
    peak: x.block.peak,
    threshold: x.block.threshold,
    alpha: EMA_ALPHA,
    window: task.window ?? 1,
    stride: task.stride ?? 1,
    rows,
    columns,
    axis: task.axis ?? 1,
    pattern: segments?.name ?? '',
    segments: segments?.count ?? 0,
    ...effort,
    probes: probes(output.length, work.cost)
      .flatMap(([start, count]) => (count > 1 ? [start, start + count - 1] : [start]))
      .sort((a, b) => a - b),
  };
  return { request, output };
}

function nameOf({ task: { primitive, op = 'sum', skipNaN }, shape, segments }: Work): string {
  if (primitive === 'compact' || primitive.startsWith('vote.')) return primitive;
  const kind = segments ? 'segments' : `${primitive}${shape ? (primitive === 'pool' ? '2d' : '-axis') : ''}`;
  return `${kind} ${op}${skipNaN ? ' skipNaN' : ''}`;
}

export function filesOf({ columns: [x], segments }: Work): [name: string, bytes: Uint8Array][] {
  const files: [string, Uint8Array][] = [[x!.blockName, bytesOf(x!.block.items)]];
  if (segments) files.push([segments.name, new Uint8Array(segments.pattern.buffer)]);
  return files;
}
