// Describes a piece of work to a peer, with the files that hold its input.
import { bytesOf } from '../base/dtypes';
import type { Effort } from '../base/timing';
import { probes } from '../work/check';
import { Keys } from '../work/columns/keys';
import { Segments } from '../work/columns/segments';
import { Series } from '../work/columns/series';
import { EMA_ALPHA } from '../work/operators';
import { exactly, type Output, type Work } from '../work/task';
import type { Request } from './protocol';

export interface Job {
  /** In place of the work itself: copy its input on the device, upload it, or sum it to a number on the host. */
  readonly kind?: 'copy' | 'upload' | 'sum-to-host';
  /** Asks this one peer. */
  readonly only?: string;
}

export function takenByPeers({ dtype, task }: Work): boolean {
  return ['f32', 'f64', 'u32', 'u8'].includes(dtype) && !task.offsets && !task.activeLength;
}

function inputOfKind<Kind>({ inputs }: Work, kind: abstract new (...args: never[]) => Kind): Kind | undefined {
  return Object.values<unknown>(inputs).find((input): input is Kind => input instanceof kind);
}

/** The request, and the output that its probes refer to. */
export function requestFor(work: Work, effort: Effort, job: Job): { request: Request; output: Output } {
  const { task, dtype, length, inputs } = work;
  const [series, keys, segments] = [inputOfKind(work, Series), inputOfKind(work, Keys), inputOfKind(work, Segments)];
  const moves = job.kind === 'copy' || job.kind === 'upload';
  const output = moves ? exactly(dtype, length, (index) => inputs.x.at(index)) : work.outputs.at(-1)!;
  const [rows, columns] = work.shape ?? [1, length];
  const request: Request = {
    work: job.kind ?? nameOf(work),
    dtype: dtype as Request['dtype'],
    length,
    keys: keys?.spread ?? '',
    levels: keys?.levels ?? 0,
    sorted: keys?.sorted ? 1 : 0,
    block: series?.blockName ?? '',
    peakAt: series?.peakAt ?? -1,
    peak: series?.block.peak ?? 0,
    threshold: series?.block.threshold ?? 0,
    alpha: EMA_ALPHA,
    window: task.window ?? 1,
    stride: task.stride ?? 1,
    rows,
    columns,
    axis: task.axis ?? 1,
    k: task.k ?? 0,
    bins: task.bins ?? 0,
    pattern: segments?.patternName ?? '',
    segments: segments?.count ?? 0,
    ...effort,
    probes: probes(output.length, work.cost)
      .flatMap(([start, count]) => (count > 1 ? [start, start + count - 1] : [start]))
      .sort((a, b) => a - b),
    task,
  };
  return { request, output };
}

function nameOf({ task, shape }: Work): string {
  const { primitive, op = 'sum', skipNaN, segments } = task;
  if (primitive === 'sort') return segments ? 'sort segments' : task.values ? 'sort pairs' : 'sort';
  if (task.groups && primitive !== 'reduce') return `groups ${primitive}`;
  if (primitive !== 'reduce' && primitive !== 'scan' && primitive !== 'pool') return primitive;
  const overMatrix = primitive !== 'pool' ? '-axis' : task.channels ? '2d-channels' : '2d';
  const kind = segments
    ? 'segments'
    : task.groups
      ? 'groups'
      : task.by
        ? 'time'
        : primitive + (shape ? overMatrix : '');
  return `${kind} ${op}${skipNaN ? ' skipNaN' : ''}`;
}

export function filesOf(work: Work): [name: string, bytes: Uint8Array][] {
  const [series, segments] = [inputOfKind(work, Series), inputOfKind(work, Segments)];
  const files: [string, Uint8Array][] = series ? [[series.blockName, bytesOf(series.block.items)]] : [];
  if (segments) files.push([segments.patternName, bytesOf(segments.pattern)]);
  return files;
}
