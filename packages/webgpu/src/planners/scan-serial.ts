// Scans with a costly operator, a thread at a time: the totals of runs, their scan, and then each run from its start.
import type { Operator } from '../codegen/operator';
import rowsShader from '../kernels/serial/scan-rows.wgsl?raw';
import scanShader from '../kernels/serial/scan.wgsl?raw';
import totalsShader from '../kernels/serial/totals.wgsl?raw';
import { type Fold, launchFold, type Sink, type Source, stage } from './flow';
import { type Column, piecesOf, type Planner } from './planner';
import { runsLaunch } from './runs';

interface SerialScan {
  readonly exclusive: boolean;
  readonly reverse: boolean;
  /** Whether the values have to stay put at absent items. */
  readonly steady: boolean;
}

export function scanSerially(
  planner: Planner,
  operator: Operator,
  source: Source,
  sink: Sink,
  { exclusive, reverse, steady }: SerialScan,
): void {
  const { outer, length, inner } = source;
  const rows = Math.min(planner.target.tuning.serial.items, length);
  const shape = { outer, length: Math.ceil(length / rows), inner };
  const active = piecesOf(source.reads.active_length, rows);
  const pass = (shader: string, into: Sink): Fold => {
    const runs = { rows, runs: shape.length, columns: inner, isDense: inner === 1, active };
    const launch = runsLaunch(planner, operator, source, into, runs);
    const constants = { ...launch.constants, REVERSE: reverse, STEADY: steady };
    return { ...launch, shaders: [...launch.shaders, rowsShader, shader], constants };
  };

  const last = pass(scanShader, { ...sink, args: { exclusive } });
  const launchLast = (totals: Column, seeds: Column | null): void =>
    launchFold(planner, operator, { ...last, reads: { ...last.reads, first_parts: totals }, seeds });
  if (shape.length === 1) return launchLast(planner.scratch(operator.storedWords), null);

  const [totals, ends] = [stage(planner, operator, shape, active), stage(planner, operator, shape, active)];
  launchFold(planner, operator, pass(totalsShader, totals.sink));
  scanSerially(planner, operator, totals.source, ends.sink, { exclusive: false, reverse: false, steady });
  launchLast(totals.column, ends.column);
}
