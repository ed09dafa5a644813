// Gets a task of any kind and size, with columns anywhere, to the backend: lowered, straight on the host, whole, or in
// pieces.
import { unsupported } from '../base/errors';
import { type Lazy, lazy } from '../base/lazy';
import { wait, type Work } from '../base/work';
import type { Extension } from '../contract/extensions';
import { viewsOf } from '../contract/views';
import type { Column, Task } from './column';
import { type Origin, START } from './origin';
import { fits, isTooWide, withoutEmptyFold } from './piece';
import type { Runner } from './runner';

/** Does a task that needs an extension by launching simpler ones. */
export type Lowering = (runner: Runner, task: Task, origin: Origin) => Work;

export const strideLowering = lazy(() => import('./lower/strides'));
export const quantileWork = lazy(() => import('./quantile'));
export const LOWERINGS: Record<Extension, Lazy<{ lower: Lowering }>> = {
  faults: lazy(() => import('./lower/faults')),
  gather: lazy(() => import('./lower/gather')),
  groups: lazy(() => import('./lower/groups')),
  quantile: quantileWork,
  scatter: lazy(() => import('./lower/scatter')),
  sort: lazy(() => import('./lower/sort')),
  strides: strideLowering,
};
export const splitting = lazy(() => import('./split'));
export const narrowing = lazy(() => import('./lower/wide'));

function isEmpty(task: Task): boolean {
  return !task.outputs[0]!.length || (task.kind === 'scatter' && !task.length);
}

/** Runs a task that is small enough for the backend, or its lowering. Its host outputs may lag until `flush`. */
export function* runPiece(runner: Runner, wanted: Task, origin: Origin): Work {
  if (isEmpty(wanted)) return;
  const task = withoutEmptyFold(wanted);
  const withScalars = runner.scalars?.lower(runner, task, origin);
  if (withScalars) return yield* withScalars;
  const lacking = runner.lacks(task);
  const lowering = lacking ? LOWERINGS[lacking] : isTooWide(task, runner.backend.limits) && narrowing;
  yield* lowering ? (yield* wait(lowering())).lower(runner, task, origin) : runner.dispatch(task, origin);
}

/** When it ends, the task's host outputs are filled. Only folds, maps, scatters and sorts may be empty. */
export function* launch(runner: Runner, wanted: Task, origin = START): Work {
  if (isEmpty(wanted)) return;
  const task = withoutEmptyFold(wanted);
  const columns: Column[] = viewsOf(task);
  const lacking = runner.lacks(task, columns);
  // Faults are lowered piece by piece, which bounds the scratch that they take.
  if (lacking && lacking !== 'faults') return yield* (yield* wait(LOWERINGS[lacking]())).lower(runner, task, origin);
  const ranOnHost = !lacking && columns.every(({ host }) => host) && runner.tryOnHost(task, origin, columns);
  if (ranOnHost === true || (yield* wait(ranOnHost))) return;

  const { limits } = runner.backend;
  if (task.activeLength && !fits(columns, limits, true)) {
    throw unsupported(
      `activeLength works on arrays of up to ${limits.maxViewBytes} bytes on this device. Use subarrays.`,
    );
  }
  if (!needsHostCare(task) && fits(columns, limits, !!task.activeLength)) yield* runPiece(runner, task, origin);
  else yield* (yield* wait(splitting())).split(runner, task, origin);
  yield* runner.flush();
}

/** How much of a selection comes back is known only once it has run. Tables and a scatter's outputs travel whole. */
function needsHostCare(task: Task): boolean {
  const onHost = (column: Column | undefined): boolean => !!column?.host;
  if (task.kind === 'select') return onHost(task.count) || onHost(task.start) || task.outputs.some(onHost);
  return !!task.tables?.some(onHost) || (task.kind === 'scatter' && task.outputs.some(onHost));
}
