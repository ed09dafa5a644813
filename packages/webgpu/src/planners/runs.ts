// Gives each thread a run of neighbouring rows, for the kernels in `kernels/serial`.
import { outputTypes } from '@upsweep/core/backend';
import { wordsInAll } from '../codegen/functions';
import type { Operator } from '../codegen/operator';
import rowsShader from '../kernels/serial/rows.wgsl?raw';
import runsShader from '../kernels/serial/runs.wgsl?raw';
import totalsShader from '../kernels/serial/totals.wgsl?raw';
import { SERIAL } from '../tuning';
import { type Fold, launchFold, type Sink, type Source } from './flow';
import { type Demand, piecesOf, type Planner, roundUp } from './planner';

interface Runs {
  /** The rows of a run, the runs of a line, and the lines side by side. */
  readonly rows: number;
  readonly runs: number;
  readonly columns: number;
  /** Whether neighbouring rows are neighbours in memory. */
  readonly isDense: boolean;
  /** How many runs of a line an active length leaves. */
  readonly active: Demand | undefined;
  /** How many rows of a run move at once, if not as the tuning says. */
  readonly slice?: number;
  /** Whether a run has one result, which needs no room in workgroup memory. */
  readonly isTotal?: boolean;
}

/** A launch that lacks its last shaders. */
export function runsLaunch(
  planner: Planner,
  { ir, storedWords }: Operator,
  { outer, length, inner, reads }: Source,
  sink: Sink,
  { rows, runs, columns, isDense, active, slice = planner.target.tuning.serial.slice, isTotal }: Runs,
): Fold {
  const { serial, brief } = planner.target.tuning;
  const threads = planner.threads(serial.threads);
  const itemWords = reads.states ? storedWords : wordsInAll(ir.lift.inputs);
  const resultWords = sink.writes?.sink ? storedWords : wordsInAll(outputTypes(ir.finish));
  const planes = isTotal ? itemWords : Math.max(itemWords, resultWords);
  const fills = roundUp(runs, threads) <= SERIAL.idleThreads * runs;
  // Little data stays in the cache, and its first call comes sooner without.
  const staged = isDense && outer * length > brief.items && fills && planes <= SERIAL.stagedWords;
  const pitch = staged ? roundUp(runs, threads) : runs;
  return {
    shaders: [runsShader],
    threads,
    groups: Math.ceil((outer * pitch * columns) / threads),
    follows: piecesOf(active, threads),
    times: columns,
    walks: true,
    subgroups: false,
    rolled: true,
    constants: { STAGED: staged, SLICE: staged ? slice : 1, PLANES: staged ? planes : 1 },
    args: { outer, length, inner, rows, runs, columns, pitch },
    reads,
    sink,
  };
}

/** Runs of the items themselves, which start `before` the first. That may be negative. */
type Rows = Pick<Runs, 'rows' | 'runs' | 'active' | 'isTotal'> & {
  readonly reverse?: boolean;
  readonly before?: number;
};

export function rowsLaunch(planner: Planner, operator: Operator, source: Source, sink: Sink, rows: Rows): Fold {
  const { inner } = source;
  const launch = runsLaunch(planner, operator, source, sink, { ...rows, columns: inner, isDense: inner === 1 });
  return {
    ...launch,
    shaders: [...launch.shaders, rowsShader],
    constants: { ...launch.constants, REVERSE: rows.reverse ?? false },
    args: { ...launch.args, before: (rows.before ?? 0) >>> 0 },
  };
}

export function totalRuns(planner: Planner, operator: Operator, source: Source, sink: Sink, rows: Rows): void {
  const launch = rowsLaunch(planner, operator, source, sink, { ...rows, isTotal: true });
  launchFold(planner, operator, { ...launch, shaders: [...launch.shaders, totalsShader] });
}
