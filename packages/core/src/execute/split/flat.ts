// Cuts up the flat tasks whose pieces share their outputs: selections, searches, exact sums and scatters.
import type { Work } from '../../base/work';
import { type Column, slice, sliceAll } from '../column';
import { type ExactSumPlan, type FindPlan, NO_INDEX, type ScatterPlan, type SelectPlan } from '../../contract/plan';
import { addExact, EXACT_ZERO, fromLimbs, toLimbs } from '../../contract/exact-sum';
import { type Origin, shifted } from '../origin';
import { runPiece } from '../launch';
import { capacity } from '../piece';
import type { Runner } from '../runner';

type FlatTask = SelectPlan<unknown> | FindPlan<unknown> | ExactSumPlan<unknown> | ScatterPlan<unknown>;

/** Gives `visit` each piece in turn, until it returns true. */
function* eachPiece(
  runner: Runner,
  task: FlatTask,
  origin: Origin,
  visit: (piece: { inputs: Column[]; length: number }, origin: Origin, start: number) => Work<boolean | void>,
): Work {
  const step = task.activeLength ? task.length : capacity(task, runner.backend.limits);
  for (let start = 0; start < task.length; start += step) {
    const length = Math.min(step, task.length - start);
    if (
      yield* visit({ inputs: sliceAll(task.inputs, start, length), length }, shifted(origin, { index: start }), start)
    )
      return;
    yield* runner.checkpoint(start + length);
  }
}

export function* splitSelect(runner: Runner, task: SelectPlan<unknown>, origin: Origin): Work {
  const outputs = task.outputs as Column[];
  const room = outputs[0]!.length;
  let written = task.start ? yield* runner.readNumber(task.start) : 0;
  const count = yield* runner.cell();
  let spare: Column[] | undefined;

  yield* eachPiece(runner, task, origin, function* (piece, at) {
    const space = Math.min(Math.max(room - written, 0), piece.length);
    // Results for the host wait here, as do those that no longer fit. The first piece is the longest.
    if (!space || outputs.some((output) => output.host))
      spare ??= yield* runner.scratch(task.kernel.outputs, space || 1);
    const targets = outputs.map((output, column) =>
      space && !output.host ? slice(output, written, space) : slice(spare![column]!, 0, space || 1),
    );
    yield* runPiece(runner, { ...task, ...piece, outputs: targets, start: undefined, count }, at);
    const passed = yield* runner.readNumber(count);
    const kept = Math.min(passed, space);
    for (const [column, output] of outputs.entries()) {
      if (output.host) yield* runner.copy(slice(targets[column]!, 0, kept), slice(output, written, kept));
    }
    written += passed;
  });
  yield* runner.store(task.count, Uint32Array.of(written));
}

export function* splitFind(runner: Runner, task: FindPlan<unknown>, origin: Origin): Work {
  const cell = yield* runner.cell();
  let found = NO_INDEX;
  yield* eachPiece(runner, task, origin, function* (piece, at, start) {
    yield* runPiece(runner, { ...task, ...piece, outputs: [cell] }, at);
    const position = yield* runner.readNumber(cell);
    if (position !== NO_INDEX) found = start + position;
    return position !== NO_INDEX;
  });
  yield* runner.store(task.outputs[0]!, Uint32Array.of(found));
}

export function* splitExactSum(runner: Runner, task: ExactSumPlan<unknown>, origin: Origin): Work {
  const outputs = yield* runner.scratch(['i64'], task.outputs[0]!.length);
  let total = EXACT_ZERO;
  yield* eachPiece(runner, task, origin, function* (piece, at) {
    yield* runPiece(runner, { ...task, ...piece, outputs }, at);
    total = addExact(total, fromLimbs((yield* runner.read(outputs[0]!)) as BigInt64Array));
  });
  yield* runner.store(task.outputs[0]!, toLimbs(total, task.type));
}

export function* splitScatter(runner: Runner, task: ScatterPlan<unknown>, origin: Origin): Work {
  const outputs = yield* runner.resident(task.outputs);
  yield* eachPiece(runner, task, origin, (piece, at) => runPiece(runner, { ...task, ...piece, outputs }, at));
  for (const [at, output] of (task.outputs as Column[]).entries()) {
    if (output.host) yield* runner.copy(outputs[at]!, output);
  }
}
