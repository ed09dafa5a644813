// Slides the windows of a costly operator, a thread at a time. A tile would have a dozen copies of its code.
import { startsOf } from '@upsweep/core/backend';
import type { Operator } from '../codegen/operator';
import serialShader from '../kernels/slide-serial.wgsl?raw';
import { launchFold } from './flow';
import { piecesOf, type Planner } from './planner';
import type { Sliding } from './slide';

export function slideSerially(
  planner: Planner,
  operator: Operator,
  { source, windows, sink, seedsFor }: Sliding,
): void {
  const { outer, length, inner, reads } = source;
  const { size, stride, dilation, before, results } = windows;
  const { threads: wanted, items } = planner.target.tuning.serialSlide;
  // What whole runs leave over of a window is folded once more for each run.
  const choices = Array.from({ length: items / 2 + 1 }, (_, n) => Math.min(items - n, size));
  const rows = choices.reduce((best, next) => ((size % next) / next < (size % best) / best ? next : best));
  const span = startsOf(windows);
  const [runs, columns] = [Math.ceil(span / dilation / rows), Math.min(dilation, span) * inner];
  const [threads, jobs] = [planner.threads(wanted), outer * runs * columns];
  const activeRuns = piecesOf(sink.demand, Math.floor((rows * dilation) / stride));
  launchFold(planner, operator, {
    shaders: [serialShader],
    threads,
    groups: Math.ceil(jobs / threads),
    follows: piecesOf(activeRuns, threads),
    times: columns,
    subgroups: false,
    constants: { LONGEST: items, SKIPS: stride > 1 },
    args: { length, inner, size, stride, dilation, before, results, rows, runs, columns, jobs },
    reads,
    seeds: seedsFor(rows, activeRuns),
    sink,
  });
}
