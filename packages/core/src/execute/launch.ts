// Gets a task of any size, with columns anywhere, to the backend: straight on the host, whole, or in pieces.
import { columnsOf, type Task } from './column';
import { unsupported } from '../base/errors';
import { type Origin, START } from './origin';
import { fits, withoutEmptyFold } from './piece';
import { splitAxis, splitPlanes } from './split/axis';
import { splitExactSum, splitFind, splitSelect } from './split/flat';
import { splitSegments } from './split/segments';
import type { Runner } from './runner';

function split(runner: Runner, task: Task, origin: Origin): Promise<void> {
  switch (task.kind) {
    case 'select':
      return splitSelect(runner, task, origin);
    case 'find':
      return splitFind(runner, task, origin);
    case 'exactSum':
      return splitExactSum(runner, task, origin);
    case 'pool2d':
      return splitPlanes(runner, task, origin);
    case 'pool':
      return splitAxis(runner, task, task.geometry, origin);
    default:
      return task.geometry.kind === 'axis'
        ? splitAxis(runner, task, task.geometry, origin)
        : splitSegments(runner, task, task.geometry, origin);
  }
}

/** When it settles, the task's host outputs are filled. Only folds and maps may be empty. */
export async function launch(runner: Runner, wanted: Task, origin = START): Promise<void> {
  if (!wanted.outputs[0]!.length) return;
  const task = withoutEmptyFold(wanted);
  const columns = columnsOf(task);
  if (columns.every((column) => column.host) && (await runner.tryOnHost(task, origin))) return;

  const { limits } = runner.backend;
  // How much of a selection comes back is known only once it has run.
  const needsCount = task.kind === 'select' && columns.slice(task.inputs.length).some((column) => column.host);
  if (task.activeLength && !fits(columns, limits, true)) {
    throw unsupported(
      `activeLength works on arrays of up to ${limits.maxViewBytes} bytes on this device. Use subarrays.`,
    );
  }
  if (!needsCount && fits(columns, limits, !!task.activeLength)) await runner.dispatch(task, origin);
  else await split(runner, task, origin);
  await runner.flush();
}
