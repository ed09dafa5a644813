// For a task that lies in more buffers than the device binds. Selections and maps go in passes of a few outputs each.
// What is still too wide works on copies that share a buffer.
import { unsupported } from '../../base/errors';
import type { Work } from '../../base/work';
import type { MapPlan, SelectPlan } from '../../contract/plan';
import { viewsOf } from '../../contract/views';
import { cachedItem } from '../../fusion/kernel';
import { argumentsOf, buildFn, inline } from '../../ir/build';
import { readsInput } from '../../ir/inspect';
import type { Term } from '../../ir/term';
import { type Column, overlap, type Task } from '../column';
import { runPiece } from '../launch';
import { copyColumn } from '../moves';
import type { Origin } from '../origin';
import { isTooWide } from '../piece';
import type { Runner } from '../runner';
import { throughScratch } from './through-scratch';

type Separable = MapPlan<unknown> | SelectPlan<unknown>;

/** The task for its outputs from `begin` to before `end`, on the inputs that those need. */
function passOf(task: Separable, begin: number, end: number): Separable {
  const { item, tables, raises } = task.kernel;
  const leading = Number(task.kind === 'select');
  const pick = (values: Term[]): Term[] => [
    ...values.slice(0, leading),
    ...values.slice(leading + begin, leading + end),
    ...values.slice(leading + task.outputs.length),
  ];
  const picked = buildFn(item.inputs, (loaded) => pick(inline(item, loaded)));
  const needed = item.inputs.map((_, slot) => slot).filter((slot) => readsInput(picked, slot));
  // A selection needs an input, if only for its length.
  const slots = needed.length || !task.inputs.length ? needed : [0];
  const kernel = cachedItem(`outputs ${begin} to ${end} of ${task.kernel.key}`, () => ({
    inputs: slots.map((slot) => task.kernel.inputs[slot]!),
    outputs: task.kernel.outputs.slice(begin, end),
    tables,
    item: (loaded) =>
      inline(
        picked,
        argumentsOf(item.inputs).map((unread, slot) => loaded[slots.indexOf(slot)] ?? unread),
      ),
  }));
  return {
    ...task,
    kernel: { ...kernel, raises },
    inputs: slots.map((slot) => task.inputs[slot]!),
    outputs: task.outputs.slice(begin, end),
    ...(task.kind === 'map' && { broadcast: slots.map((slot) => task.broadcast[slot]!) }),
  };
}

/** Nothing if some output is too wide even alone, or if one pass would overwrite what a later one reads. */
function passesOf(runner: Runner, task: Task): Task[] | undefined {
  if (task.kind !== 'map' && task.kind !== 'select') return undefined;
  const fits = (begin: number, end: number): boolean => !isTooWide(passOf(task, begin, end), runner.backend.limits);
  const passes: Task[] = [];
  for (let begin = 0, end = 1; begin < task.outputs.length; begin = end++) {
    if (!fits(begin, end)) return undefined;
    while (end < task.outputs.length && fits(begin, end + 1)) end++;
    const pass = passOf(task, begin, end);
    const isOverwritten = (input: Column): boolean =>
      task.outputs.slice(0, begin).some((output) => overlap(input, output) !== 'none');
    if (pass.inputs.some(isOverwritten)) return undefined;
    passes.push(pass);
  }
  return passes;
}

export function* lower(runner: Runner, wanted: Task, origin: Origin): Work {
  // An output that is also an input takes a binding of its own, so it stays or moves on its own.
  const task: Task = { ...wanted, outputs: wanted.outputs.map((output) => ({ ...output })) };
  const { limits } = runner.backend;
  // Each pass would upload the columns that they share.
  const passes = task.inputs.some((input: Column) => input.host) ? undefined : passesOf(runner, task);
  for (const pass of passes ?? []) yield* runPiece(runner, pass, origin);
  if (passes) return;

  // The shortest columns are the cheapest to copy. Two buffers are for the copies, and one for faults.
  const longestFirst: Column[] = viewsOf(task).sort((left, right) => right.length - left.length);
  const staying = longestFirst.filter(({ host }) => !host).slice(0, limits.maxBuffers! - 3);
  const copy = (_: Runner, from: Column, to: Column, activeLength?: Column): Work =>
    copyColumn(runner, from, to, from.host ? undefined : activeLength);
  yield* throughScratch(runner, task, { moves: (column) => !staying.includes(column), copy }, (narrow) => {
    if (!isTooWide(narrow, limits)) return runPiece(runner, narrow, origin);
    throw unsupported(
      `This call has ${task.inputs.length} inputs and ${task.outputs.length} results, which at this length do not ` +
        `fit the ${limits.maxBuffers} buffers that this device binds. Work on subarrays, or on fewer columns.`,
    );
  });
}
