// An `activeLength` that is a JS number or a `param`.
import { checkInteger } from '../../base/checks';
import { MAX_LENGTH } from '../../base/dtypes';
import { invalid } from '../../base/errors';
import { type Column } from '../../execute/column';
import { launch } from '../../execute/launch';
import { mapTask } from '../../execute/piece';
import { cachedItem } from '../../fusion/kernel';
import { type Term, type Variable } from '../../ir/term';
import type { TracedNumber } from '../../operators/trace/expr';
import type { Call } from '../../session/call';

function checkActiveNumber(value: number | TracedNumber): Variable {
  if (typeof value === 'number')
    return { op: 'variable', type: 'u32', value: checkInteger(value, 'activeLength', 0, MAX_LENGTH), captured: false };
  const { term } = value;
  if (term.op === 'variable' && term.type === 'u32') return term;
  throw invalid(
    `activeLength must be a number, a device array or a param('u32', n), but is an expression of ${value.dtype}.`,
  );
}

/** A cell that holds the number by the time that the call's job runs. */
export function activeCell(call: Call, given: number | TracedNumber): Column {
  const value = call.params.place(checkActiveNumber(given)) as Extract<Term, { op: 'param' }>;
  const kernel = cachedItem(`word ${value.word}`, () => ({ inputs: [], outputs: ['u32'], item: () => [value] }));
  const cell: Column = { buffer: undefined, storage: 'u32', offset: 0, length: 1 };
  call.checks.push(function* (runner) {
    yield* launch(runner, mapTask(kernel, [], [Object.assign(cell, yield* runner.cell())]));
  });
  return cell;
}
