// `scan` and `shift` by groups, which give each item's result at that item's own place.
import type { Work } from '../../base/work';
import type { ScanPlan } from '../../contract/plan';
import type { Blanks } from '../../fusion/fill';
import { rearranged } from '../../fusion/rearranged';
import { type Shift, unfilled } from '../indexed/shift';
import { launch } from '../launch';
import type { Runner } from '../runner';
import { arrangeGroups } from './arrangement';
import type { Groups } from './groups';
import { scanInTurn, shiftInTurn } from './in-turn';
import { countGroups } from './numbers';

export function* scanGroups(
  runner: Runner,
  groups: Groups,
  scan: Omit<ScanPlan<unknown>, 'geometry'>,
  blanks: Blanks,
): Work {
  const { length } = groups.column;
  if (!length) return;
  const count = yield* countGroups(runner, groups, scan.activeLength);
  if (yield* scanInTurn(runner, groups, count, scan, blanks)) return;
  const { kernel, slots, indexed } = rearranged(scan.kernel);
  const columns = slots.map((slot) => scan.inputs[slot]!);
  const arrangement = yield* arrangeGroups(runner, groups, [...columns, ...scan.outputs], scan.activeLength, count);
  const { order, segments: geometry } = arrangement;
  const inputs = [...(yield* arrangement.arrange(columns)), ...(indexed ? [order] : [])];
  const outputs = yield* runner.scratch(kernel.outputs, length, !!order.host);
  yield* launch(runner, { ...scan, kernel, inputs, outputs, geometry, activeLength: undefined });
  yield* arrangement.restore(outputs, scan.outputs, blanks);
}

export function* shiftGroups(runner: Runner, groups: Groups, shift: Shift): Work {
  const { columns, steps, fills, outputs, activeLength } = shift;
  const blanks = { bits: fills, error: (): Error => unfilled(shift) };
  if (!groups.column.length) return;
  const count = yield* countGroups(runner, groups, activeLength);
  if (yield* shiftInTurn(runner, groups, count, shift, blanks)) return;
  const arrangement = yield* arrangeGroups(runner, groups, columns, activeLength, count);
  yield* arrangement.restore(yield* arrangement.arrange(columns), outputs, blanks, steps);
}
