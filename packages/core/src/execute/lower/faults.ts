// For a backend that cannot raise faults: one pass writes the codes as results, and another does the work itself.
import type { Work } from '../../base/work';
import type { FoldKernel, ItemKernel } from '../../contract/plan';
import { greatestCodeKernel } from '../../fusion/faults';
import { cachedFold, cachedItem } from '../../fusion/kernel';
import { finishStates } from '../../fusion/states';
import { buildFn, inline } from '../../ir/build';
import type { Term } from '../../ir/term';
import type { Column, Task } from '../column';
import { launch, runPiece } from '../launch';
import type { Origin } from '../origin';
import { flat, mapTask } from '../piece';
import type { Runner } from '../runner';

/** The kernel's `codes` alone, or its `results` without them. */
function part(kernel: FoldKernel | ItemKernel, which: 'codes' | 'results'): FoldKernel | ItemKernel {
  const pick = (values: Term[]): Term[] => (which === 'codes' ? values.slice(-1) : values.slice(0, -1));
  const key = `${which} of ${kernel.key}`;
  const columns = { inputs: kernel.inputs, outputs: which === 'codes' ? ['u32' as const] : kernel.outputs };
  if ('item' in kernel) {
    const item = (loaded: Term[]): Term[] => pick(inline(kernel.item, loaded));
    return cachedItem(key, () => ({ ...columns, tables: kernel.tables, item }));
  }
  return cachedFold(key, () => {
    const { state, finish } = kernel.operator;
    const picked = buildFn(state, (fields) => pick(inline(finish, fields)));
    return { ...columns, operator: { ...kernel.operator, finish: picked } };
  });
}

function* collectCodes(runner: Runner, task: Task, origin: Origin): Work {
  const greatest = greatestCodeKernel();
  // These kinds raise a code for each item that they read, and the others one for each result.
  const length = 'length' in task ? task.length : task.outputs[0]!.length;
  const codes = yield* runner.scratch(['u32'], length);
  if (task.activeLength) yield* launch(runner, mapTask(finishStates(greatest, 0), [], codes));
  const kernel = part(task.kernel, 'codes');
  const { inputs, tables, activeLength } = task;
  const pass =
    'length' in task
      ? { ...mapTask(kernel as ItemKernel, inputs, codes), tables, activeLength }
      : ({ ...task, kernel, outputs: codes } as Task);
  yield* runPiece(runner, pass, origin);

  const found = yield* runner.cell();
  const status: Column = yield* runner.status(task.kernel.raises!);
  yield* launch(runner, { kind: 'reduce', kernel: greatest, inputs: codes, outputs: [found], geometry: flat(length) });
  yield* launch(runner, mapTask(finishStates(greatest, 2), [status, found], [status]));
}

export function* lower(runner: Runner, task: Task, origin: Origin): Work {
  // The codes come first, since the work may overwrite its input.
  yield* runner.scoped(() => collectCodes(runner, task, origin));
  yield* runPiece(runner, { ...task, kernel: part(task.kernel, 'results') } as Task, origin);
}
