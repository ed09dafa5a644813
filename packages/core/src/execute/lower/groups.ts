// A `groups` plan for a backend that does not take it: tallies where order cannot matter, and otherwise a sort by group
// and then a reduce of segments.
import { itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { GroupsPlan } from '../../contract/plan';
import { rearranged } from '../../fusion/rearranged';
import { uses } from '../../ir/inspect';
import { add } from '../../ir/term';
import { slice, type Task } from '../column';
import { inOrder, sortByGroup } from '../groups/by-sorting';
import { talliesOf, tally } from '../groups/by-tallies';
import { findStrays } from '../groups/numbers';
import { launch } from '../launch';
import { resident } from '../moves';
import type { Origin } from '../origin';
import { mapPass } from '../pass';
import type { Runner } from '../runner';

function* reduceGroups(runner: Runner, task: GroupsPlan<unknown>, origin: Origin): Work {
  const { outputs, activeLength } = task;
  const count = outputs[0]!.length;
  const groups = yield* resident(runner, task.inputs.at(-1)!);
  yield* findStrays(runner, groups, count, task.strays, activeLength);
  const tallies = talliesOf(task.kernel);
  if (tallies) return yield* tally(runner, { ...task, inputs: [...task.inputs.slice(0, -1), groups] }, tallies, origin);

  const { kernel, slots, indexed } = rearranged(task.kernel);
  const columns = slots.map((slot) => task.inputs[slot]!);
  // Fetching items from all over costs more than the whole sort, so a lone column moves with the groups if it can.
  const rides = !indexed && columns.length === 1 && itemBytes(columns[0]!.storage) === 4;
  const onlyCounts = !columns.length && !uses(task.kernel.operator.lift, 'index');
  const wanted = rides ? columns[0]! : onlyCounts ? 'none' : 'index';
  const { rider, segments } = yield* sortByGroup(runner, groups, count, wanted, activeLength);
  const inputs = rides ? [rider] : [...(yield* inOrder(runner, columns, rider)), ...(indexed ? [rider] : [])];
  if (indexed && origin.index) {
    const pass = { name: 'indices in the call', inputs: [rider], outputs: [rider], numbers: { first: origin.index } };
    yield* mapPass(runner, pass, ({ items: [position], numbers }) => [add(position!, numbers.first)]);
  }
  const geometry = { ...segments, offsets: slice(segments.offsets, 0, count + 1) };
  yield* launch(runner, { kind: 'reduce', kernel, inputs, outputs, geometry }, origin);
}

export function lower(runner: Runner, task: Task, origin: Origin): Work {
  return runner.scoped(() => reduceGroups(runner, task as GroupsPlan<unknown>, origin));
}
