// Runs a task that the backend cannot take as it is: too long for a view, or with host columns that need care.
import { unsupported } from '../../base/errors';
import type { Work } from '../../base/work';
import { byteRange, type Column, type Task } from '../column';
import { launch, runPiece } from '../launch';
import type { Origin } from '../origin';
import type { Runner } from '../runner';
import { splitAxis, splitPlanes } from './axis';
import { splitExactSum, splitFind, splitScatter, splitSelect } from './flat';
import { splitSegments } from './segments';

function checkWhole({ backend }: Runner, columns: readonly Column[], what: string): void {
  const bytes = Math.max(...columns.map((column) => byteRange(column).bytes));
  if (bytes <= backend.limits.maxViewBytes) return;
  throw unsupported(
    `${what} must fit on the device whole, but a column has ${bytes} bytes and this device takes ` +
      `${backend.limits.maxViewBytes}. Work on subarrays, or use the cuda or cpu backend.`,
  );
}

export function* split(runner: Runner, task: Task, origin: Origin): Work {
  const tables: readonly Column[] = task.tables ?? [];
  checkWhole(runner, tables, 'An array that is read by index');
  if (tables.some((table) => table.host)) {
    return yield* runner.scoped(function* () {
      yield* launch(runner, { ...task, tables: yield* runner.resident(tables) }, origin);
    });
  }
  switch (task.kind) {
    case 'select':
      return yield* splitSelect(runner, task, origin);
    case 'find':
      return yield* splitFind(runner, task, origin);
    case 'exactSum':
      return yield* splitExactSum(runner, task, origin);
    case 'scatter':
      checkWhole(runner, task.outputs, 'An array that is written by index');
      return yield* runner.scoped(() => splitScatter(runner, task, origin));
    case 'sort':
      checkWhole(runner, [...task.inputs, ...task.outputs], 'What is sorted');
      return yield* runPiece(runner, task, origin);
    case 'groups':
    case 'groupScan':
      checkWhole(runner, [...task.inputs, ...task.outputs], 'What is grouped');
      return yield* runPiece(runner, task, origin);
    case 'timePool':
      checkWhole(runner, [...task.inputs, ...task.outputs], 'What is pooled over time');
      return yield* runPiece(runner, task, origin);
    case 'pool2d':
      return yield* splitPlanes(runner, task, origin);
    case 'pool':
      return yield* splitAxis(runner, task, task.geometry, origin);
    default:
      return yield* task.geometry.kind === 'axis'
        ? splitAxis(runner, task, task.geometry, origin)
        : splitSegments(runner, task, task.geometry, origin);
  }
}
