// Runs tiles in a single pass, in which each looks up the totals of those before it.
import type { Operator } from '../codegen/operator';
import lookBack from '../kernels/prefix-look-back.wgsl?raw';
import { type Fold, launchFold } from './flow';
import type { Planner } from './planner';
import type { Passes } from './scan';
import { fill } from './words';

export function launchLookBack(
  planner: Planner,
  operator: Operator,
  launch: Fold,
  { tiles, last }: Passes,
  levels: number,
): void {
  // Two words for each word of a state, and the upper levels take less room than the lowest.
  const tree = planner.scratch(4 * tiles.length * operator.words);
  fill(planner, tree, 0);
  const { patience, pause } = planner.target.tuning;
  launchFold(planner, operator, {
    ...launch,
    shaders: [...launch.shaders, lookBack, ...last.shaders],
    constants: { ...launch.constants, LEVELS: levels },
    args: { ...launch.args, patience, pause: tiles.length >= pause.tiles ? pause.shuffles : 0 },
    atomics: { tree },
    sink: last.sink,
  });
}
