// `reduce` by groups: one `groups` plan, or one for each piece of a long input, whose tables of states add up in order.
import { itemBytes } from '../../base/dtypes';
import { wait, type Work } from '../../base/work';
import type { FoldKernel, GroupsPlan } from '../../contract/plan';
import { withLastInput } from '../../fusion/rearranged';
import { finishStates, toStates } from '../../fusion/states';
import { type Column, hostScratch, sliceAll } from '../column';
import { launch } from '../launch';
import { lower as lowered } from '../lower/groups';
import { checkFits } from '../moves';
import { type Origin, shifted, START } from '../origin';
import { capacity, mapTask } from '../piece';
import type { Runner } from '../runner';
import { Totals } from '../split/totals';
import type { Groups } from './groups';
import { findStrays, strayFault } from './numbers';

export interface Fold {
  readonly kernel: FoldKernel;
  readonly inputs: readonly Column[];
  readonly outputs: readonly Column[];
  readonly activeLength?: Column | undefined;
}

type Reduction = Omit<GroupsPlan<unknown>, 'strays'>;

/** A piece has this many items a group, if the device allows, so that adding up the tables costs less than the items. */
const ITEMS_A_GROUP = 4;

function* triedOnHost(runner: Runner, groups: Groups, reduction: Reduction, origin: Origin): Work<boolean> {
  const columns: Column[] = [...reduction.inputs, ...reduction.outputs];
  if (reduction.activeLength || !columns.every(({ host }) => host)) return false;
  const task = { ...reduction, strays: hostScratch('u32', 1) };
  if (runner.lacks(task) || !(yield* wait(runner.tryOnHost(task, origin)))) return false;
  const code = yield* runner.readNumber(task.strays);
  if (code) throw strayFault(groups)(code);
  return true;
}

function* inPieces(runner: Runner, groups: Groups, task: GroupsPlan<unknown>, step: number, origin: Origin): Work {
  const count = task.outputs[0]!.length;
  const kernel = toStates(task.kernel);
  checkFits(runner, 'A table of groups', count, Math.max(...kernel.outputs.map(itemBytes)));
  const totals = yield* Totals.create(runner, task.kernel, count);
  yield* totals.clear(count, origin);
  for (let start = 0; start < task.length; start += step) {
    const length = Math.min(step, task.length - start);
    const strays = start ? yield* runner.status(strayFault(groups, start)) : task.strays;
    const piece = {
      ...task,
      kernel,
      length,
      strays,
      inputs: sliceAll(task.inputs, start, length),
      outputs: totals.next,
    };
    yield* launch(runner, piece, shifted(origin, { index: start }));
    yield* totals.add(origin);
    yield* runner.checkpoint(start + length);
  }
  yield* launch(runner, mapTask(finishStates(task.kernel, 2), totals.soFar, task.outputs), origin);
}

/** There are as many groups as the outputs are long. */
export function* reduceGroups(runner: Runner, groups: Groups, fold: Fold, origin = START): Work {
  const { column } = groups;
  const { outputs, activeLength } = fold;
  const [{ length }, count] = [column, outputs[0]!.length];
  if (!length) return yield* launch(runner, mapTask(finishStates(fold.kernel, 0), [], outputs), origin);
  const kernel = withLastInput(fold.kernel, column.storage);
  const reduction = {
    kind: 'groups',
    kernel,
    inputs: [...fold.inputs, column],
    outputs,
    length,
    activeLength,
  } as const;
  if (count && !kernel.quantile && (yield* triedOnHost(runner, groups, reduction, origin))) return;

  const task = { ...reduction, strays: yield* runner.status(strayFault(groups)) };
  if (!count) return yield* findStrays(runner, column, 0, task.strays, activeLength);
  if (kernel.quantile) return yield* lowered(runner, task, origin);
  const { limits } = runner.backend;
  const worthwhile = Math.max(capacity(task, limits), 2 ** Math.ceil(Math.log2(ITEMS_A_GROUP * count)));
  const step = Math.min(worthwhile, capacity(task, limits, 0, true));
  if (length <= step || activeLength) yield* launch(runner, task, origin);
  else yield* runner.scoped(() => inPieces(runner, groups, task, step, origin));
}
