// Slides the windows of a costly operator, a thread at a time. A tile would have a dozen copies of its code.
import { startsOf } from '@upsweep/core/backend';
import type { Operator } from '../codegen/operator';
import slideShader from '../kernels/serial/slide.wgsl?raw';
import { SERIAL } from '../tuning';
import { launchFold } from './flow';
import { piecesOf, type Planner } from './planner';
import { runsLaunch } from './runs';
import type { Sliding } from './slide';

export function slideSerially(
  planner: Planner,
  operator: Operator,
  { source, windows, sink, seedsFor }: Sliding,
): void {
  const { size, stride, dilation, before, results } = windows;
  const { items: longest, slice: usual } = planner.target.tuning.serial;
  // A narrow state has too little arithmetic to hide memory's time. Short runs keep its suffixes in the cache.
  const isNarrow = operator.words <= SERIAL.narrowWords;
  const [items, slice] = [isNarrow && size > longest ? longest / 2 : longest, isNarrow ? 2 * usual : usual];
  // What whole runs leave over of a window is folded once more for each run.
  const choices = Array.from({ length: items / 2 + 1 }, (_, n) => Math.min(items - n, size));
  const rows = choices.reduce((best, next) => ((size % next) / next < (size % best) / best ? next : best));
  const span = startsOf(windows);
  const [runs, columns] = [Math.ceil(span / dilation / rows), Math.min(dilation, span) * source.inner];
  const active = piecesOf(sink.demand, Math.floor((rows * dilation) / stride));
  const isDense = source.inner * dilation === 1;
  const launch = runsLaunch(planner, operator, source, sink, { rows, runs, columns, isDense, active, slice });
  launchFold(planner, operator, {
    ...launch,
    shaders: [...launch.shaders, slideShader],
    constants: {
      ...launch.constants,
      COMMUTES: operator.commutes,
      LONGEST: rows > longest / 2 ? longest : longest / 2,
      SKIPS: stride > 1,
    },
    args: { ...launch.args, size, stride, dilation, before, results },
    seeds: seedsFor(rows, active),
  });
}
