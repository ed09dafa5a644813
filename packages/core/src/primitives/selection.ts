// What the calls that select items share: a result whose length is known only afterwards.
import type { Work } from '../base/work';
import { type Column, retype, slice } from '../execute/column';
import type { ItemKernel } from '../contract/plan';
import { invalid } from '../base/errors';
import { copyKernel, numberKernel } from '../fusion/per-item';
import { launch } from '../execute/launch';
import { type Origin, START } from '../execute/origin';
import { mapPass } from '../execute/pass';
import { min } from '../ir/term';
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
export function readOutCount(call: Call, value: unknown, what = 'outCount'): Column | undefined {
  const cell = readCell(call, value, what, true);
  if (cell) checkApart(call, cell, what);
  return cell;
}

function roomIn(outputs: readonly Column[]): number {
  return Math.min(...outputs.map(({ length }) => length));
}

/** Writes how many of the `count` items that passed found room. */
export function countKept(runner: Runner, count: Column, outputs: readonly Column[], kept: Column): Work {
  const pass = { name: 'kept', inputs: [count], outputs: [kept], numbers: { room: roomIn(outputs) } };
  return mapPass(runner, pass, ({ items: [passed], numbers: { room } }) => [min(passed!, room)]);
}

export function checkRoom(call: Call, outputs: readonly Column[], needed: number, what = 'out'): void {
  const room = roomIn(outputs);
  if (needed > room)
    throw invalid(`${what} has room for ${room} items, but ${call.name} gave ${needed}. Use a longer one.`);
}
