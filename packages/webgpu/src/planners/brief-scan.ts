// Reduce-then-scan for little data, where compiling takes far longer than running: one shader makes both passes over
// the items, and one more all those over their totals.
import type { Operator } from '../codegen/operator';
import eitherPass from '../kernels/either-pass.wgsl?raw';
import stored from '../kernels/prefix-stored.wgsl?raw';
import { type Fold, launchFold, stage } from './flow';
import type { Column, Planner } from './planner';
import { type Passes, scan } from './scan';

export function launchPasses(planner: Planner, operator: Operator, launch: Fold, { tiles, last }: Passes): void {
  const totals = stage(planner, operator, tiles, launch.follows);
  const pass = (isFirst: boolean, seeds: Column | null): void =>
    launchFold(planner, operator, {
      ...launch,
      shaders: [...launch.shaders, stored, eitherPass, ...last.shaders],
      args: { ...launch.args, is_first: isFirst },
      writes: { tile_totals: totals.column },
      sink: last.sink,
      seeds,
    });
  if (tiles.length === 1) return pass(false, null);
  pass(true, null);
  scan(planner, operator, totals.source, totals.sink, { exclusive: false, reverse: false });
  pass(false, totals.column);
}
