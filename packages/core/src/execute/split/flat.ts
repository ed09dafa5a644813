// Cuts up the tasks whose pieces are joined on the host: selections, searches and exact sums.
import { type Column, hostColumn, hostItems, slice, sliceAll, type Task } from '../column';
import { type ExactSumPlan, type FindPlan, NO_INDEX, type SelectPlan } from '../../contract/plan';
import { addExact, EXACT_ZERO, fromLimbs, toLimbs } from '../../contract/exact-sum';
import { type Origin, shifted } from '../origin';
import { capacity } from '../piece';
import type { Runner } from '../runner';

type FlatTask = SelectPlan<unknown> | FindPlan<unknown> | ExactSumPlan<unknown>;

/** Gives `visit` each piece in turn, until it returns true. */
async function eachPiece(
  runner: Runner,
  task: FlatTask,
  origin: Origin,
  visit: (piece: { inputs: Column[]; length: number }, origin: Origin, start: number) => Promise<boolean | void>,
): Promise<void> {
  const step = task.activeLength ? task.length : capacity(task as Task, runner.backend.limits);
  for (let start = 0; start < task.length; start += step) {
    const length = Math.min(step, task.length - start);
    if (await visit({ inputs: sliceAll(task.inputs, start, length), length }, shifted(origin, { index: start }), start))
      return;
    await runner.checkpoint(start + length);
  }
}

export async function store(
  runner: Runner,
  target: Column,
  values: ArrayBufferView & { length: number },
): Promise<void> {
  if (target.host) hostItems(target).set(values as never);
  else await runner.copy(hostColumn(values, target.storage), target);
}

export async function splitSelect(runner: Runner, task: SelectPlan<unknown>, origin: Origin): Promise<void> {
  const outputs = task.outputs as Column[];
  const room = outputs[0]!.length;
  let written = task.start ? await runner.readNumber(task.start) : 0;
  const count = await runner.cell();
  let spare: Column[] | undefined;

  await eachPiece(runner, task, origin, async (piece, at) => {
    const space = Math.min(Math.max(room - written, 0), piece.length);
    // Results for the host wait here, as do those that no longer fit. The first piece is the longest.
    if (!space || outputs.some((output) => output.host))
      spare ??= await runner.scratch(task.kernel.outputs, space || 1);
    const targets = outputs.map((output, column) =>
      space && !output.host ? slice(output, written, space) : slice(spare![column]!, 0, space || 1),
    );
    await runner.dispatch({ ...task, ...piece, outputs: targets, start: undefined, count }, at);
    const passed = await runner.readNumber(count);
    const kept = Math.min(passed, space);
    for (const [column, output] of outputs.entries()) {
      if (output.host) await runner.copy(slice(targets[column]!, 0, kept), slice(output, written, kept));
    }
    written += passed;
  });
  await store(runner, task.count, Uint32Array.of(written));
}

export async function splitFind(runner: Runner, task: FindPlan<unknown>, origin: Origin): Promise<void> {
  const cell = await runner.cell();
  let found = NO_INDEX;
  await eachPiece(runner, task, origin, async (piece, at, start) => {
    await runner.dispatch({ ...task, ...piece, outputs: [cell] }, at);
    const position = await runner.readNumber(cell);
    if (position !== NO_INDEX) found = start + position;
    return position !== NO_INDEX;
  });
  await store(runner, task.outputs[0]!, Uint32Array.of(found));
}

export async function splitExactSum(runner: Runner, task: ExactSumPlan<unknown>, origin: Origin): Promise<void> {
  const outputs = await runner.scratch(['i64'], task.outputs[0]!.length);
  let total = EXACT_ZERO;
  await eachPiece(runner, task, origin, async (piece, at) => {
    await runner.dispatch({ ...task, ...piece, outputs }, at);
    total = addExact(total, fromLimbs((await runner.read(outputs[0]!)) as BigInt64Array));
  });
  await store(runner, task.outputs[0]!, toLimbs(total, task.type));
}
