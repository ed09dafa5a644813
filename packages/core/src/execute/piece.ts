// One piece of work: how large it may be, and what stands in for it when it is empty.
import type { Column, Task } from './column';
import { extentOf, viewsOf, viewsRead, viewsWritten } from '../contract/views';
import type { Limits } from '../contract/backend';
import type { Axis, ItemKernel, MapPlan } from '../contract/plan';
import { itemBytes } from '../base/dtypes';
import { finishStates } from '../fusion/states';

export function flat(length: number): Axis {
  return { kind: 'axis', outer: 1, length, inner: 1 };
}

/** A map with no broadcast input. */
export function mapTask(
  kernel: ItemKernel,
  inputs: readonly Column[],
  outputs: readonly Column[],
  geometry = flat(outputs[0]!.length),
): MapPlan<unknown> {
  return { kind: 'map', kernel, inputs, outputs, geometry, broadcast: inputs.map(() => false) };
}

/** Host columns are cut at the backend's chunk size, unless the work needs them `whole`. */
function byteLimit(limits: Limits, host: boolean | undefined, whole: boolean): number {
  return host && !whole ? Math.min(limits.hostChunkBytes, limits.maxViewBytes) : limits.maxViewBytes;
}

export function fits(columns: readonly Column[], limits: Limits, whole = false): boolean {
  return columns.every(
    (column) => extentOf(column) * itemBytes(column.storage) <= byteLimit(limits, column.host, whole),
  );
}

/**
 * How many items of each column a piece may hold, given that it also keeps `scratchBytes` for each.
 * A power of two, which keeps pieces aligned and masks cut at whole words.
 */
export function capacity(task: Task, limits: Limits, scratchBytes = 0, whole = false): number {
  const columns: Column[] = viewsOf(task);
  const widest = Math.max(scratchBytes, ...columns.map(({ storage, stride }) => itemBytes(storage) * (stride || 1)));
  const items =
    byteLimit(
      limits,
      columns.some((column) => column.host),
      whole,
    ) / widest;
  return 2 ** Math.min(Math.max(Math.floor(Math.log2(items)), 5), 32);
}

/** Whether a task lies in more buffers than the device binds. Each host column will get one of its own. */
export function isTooWide(task: Task, { maxBuffers }: Limits): boolean {
  if (!maxBuffers) return false;
  const count = (columns: Column[]): number =>
    new Set(columns.map((column, at) => (column.host ? at : column.buffer))).size;
  return count(viewsRead(task)) + count(viewsWritten(task)) + Number(!!task.kernel.raises && !task.status) > maxBuffers;
}

/** A fold of no items as a map that fills in its results. Other tasks stay as they are. */
export function withoutEmptyFold(task: Task): Task {
  if ((task.kind !== 'reduce' && task.kind !== 'pool' && task.kind !== 'pool2d') || task.inputs[0]!.length) return task;
  const geometry = task.kind === 'pool' ? { ...task.geometry, length: task.window.results } : undefined;
  return mapTask(finishStates(task.kernel, 0), [], task.outputs, geometry);
}

/** The items in one of the `outer` slabs of a task's longest column. */
export function itemsPerSlab({ inputs, outputs }: Task, outer: number): number {
  return Math.max(...[...inputs, ...outputs].map(({ length }) => length)) / outer;
}
