// Scans with a costly operator, a thread at a time: the totals of runs, their scan, and then each run from its start.
import type { Operator } from '../codegen/operator';
import scanShader from '../kernels/serial/scan.wgsl?raw';
import { launchFold, type Sink, type Source, stage } from './flow';
import { type Column, piecesOf, type Planner } from './planner';
import { rowsLaunch, totalRuns } from './runs';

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
  const runs = { rows, runs: Math.ceil(length / rows), active: piecesOf(source.reads.active_length, rows), reverse };
  const last = rowsLaunch(planner, operator, source, { ...sink, args: { exclusive } }, runs);
  const launchLast = (totals: Column, seeds: Column | null): void =>
    launchFold(planner, operator, {
      ...last,
      shaders: [...last.shaders, scanShader],
      constants: { ...last.constants, STEADY: steady },
      reads: { ...last.reads, first_parts: totals },
      seeds,
    });
  if (runs.runs === 1) return launchLast(planner.scratch(operator.storedWords), null);

  const shape = { outer, length: runs.runs, inner };
  const [totals, ends] = [stage(planner, operator, shape, runs.active), stage(planner, operator, shape, runs.active)];
  totalRuns(planner, operator, source, totals.sink, runs);
  scanSerially(planner, operator, totals.source, ends.sink, { exclusive: false, reverse: false, steady });
  launchLast(totals.column, ends.column);
}
