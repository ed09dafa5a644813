// What the calls that select items share: a result whose length is known only afterwards.
import type { Work } from '../base/work';
import { type Column, retype, slice } from '../execute/column';
import type { ItemKernel } from '../contract/plan';
import { invalid } from '../base/errors';
import { copyKernel, numberKernel } from '../fusion/per-item';
import { launch } from '../execute/launch';
import { type Origin, START } from '../execute/origin';
import { mapTask } from '../execute/piece';
import type { Runner } from '../execute/runner';
import type { Call } from '../session/call';
import { checkApart } from '../session/overlap';
import { readCell } from './arguments/geometry';

export interface Selection {
  readonly kernel: ItemKernel;
  readonly inputs: readonly Column[];
  /** Nothing, or empty columns, to only count. */
  readonly outputs: readonly Column[] | undefined;
  readonly count: Column;
  readonly start?: Column | undefined;
  readonly activeLength?: Column | undefined;
}

/** Launches a `select` plan, also where there is nothing to select from or no room to select into. */
export function* select(runner: Runner, selection: Selection, origin: Origin = START): Work {
  const { kernel, count, start, activeLength } = selection;
  const { length } = selection.inputs[0]!;
  if (!length)
    return yield* launch(
      runner,
      start ? mapTask(copyKernel('u32'), [start], [count]) : mapTask(numberKernel(false), [], [count]),
    );
  const room = selection.outputs?.[0]!.length
    ? selection.outputs
    : yield* runner.scratch(kernel.outputs, 1, count.host && selection.inputs[0]!.host);
  const inputs = selection.inputs.map((input, at) => retype(input, kernel.inputs[at]!));
  // More room than items would only make the views longer than a binding for nothing.
  const used = Math.min(start ? Infinity : length, ...room.map((output) => output.length));
  const outputs = room.map((output, at) => slice(retype(output, kernel.outputs[at]!), 0, used));
  yield* launch(runner, { kind: 'select', kernel, inputs, outputs, length, count, start, activeLength }, origin);
}

/** Read it after every argument but `out`. */
export function readOutCount(call: Call, value: unknown): Column | undefined {
  const cell = readCell(call, value, 'outCount');
  if (cell) checkApart(call, cell, 'outCount');
  return cell;
}

export function checkRoom(call: Call, outputs: readonly Column[], needed: number, what = 'out'): void {
  const room = Math.min(...outputs.map(({ length }) => length));
  if (needed > room)
    throw invalid(`${what} has room for ${room} items, but ${call.name} gave ${needed}. Use a longer one.`);
}
