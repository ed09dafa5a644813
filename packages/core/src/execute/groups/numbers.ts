// A user's group numbers: how many there are, and whether any is out of range.
import { invalid } from '../../base/errors';
import type { Work } from '../../base/work';
import { NO_INDEX } from '../../contract/plan';
import { checkKernel, faultAt, greatestCodeKernel, indexOfFault } from '../../fusion/faults';
import { finishStates } from '../../fusion/states';
import { ORIGIN_WORDS } from '../../ir/params';
import { add, and, bitcast, ge, lt, max, ne, parameter, select } from '../../ir/term';
import { type Column, hostItems, slice } from '../column';
import { launch } from '../launch';
import { foldPass } from '../pass';
import { START } from '../origin';
import { flat, mapTask } from '../piece';
import type { Raises, Runner } from '../runner';
import { type Groups, MAX_GROUPS } from './groups';

export function strayError({ column, count }: Groups, index: number): Error {
  const limit = count ?? MAX_GROUPS;
  const value = column.host ? `is ${hostItems(slice(column, index, 1))[0]}` : 'is out of range';
  const rule = limit ? `a group must be from 0 to ${limit - 1}` : 'groupCount is 0';
  const none = column.storage[0] === 'i' ? 'For no group, use -1' : 'For no group, use NO_INDEX in u32';
  const remedy = count === undefined ? 'number other keys with ctx.group()' : 'for more groups, raise groupCount';
  return invalid(`groups[${index}] ${value}: ${rule}. ${none}; ${remedy}.`);
}

/** Words the code in a plan's `strays`, for a piece whose first item is number `start`. */
export function strayFault(groups: Groups, start = 0): Raises {
  return (code) => strayError(groups, start + indexOfFault(code));
}

/** Does to `strays` what a `groups` plan would. */
export function* findStrays(
  runner: Runner,
  column: Column,
  count: number,
  strays: Column,
  activeLength?: Column,
): Work {
  if (!column.length) return;
  const first = Object.keys(ORIGIN_WORDS).length;
  const kernel = checkKernel(`strays ${column.storage}`, () => ({
    inputs: [column.storage],
    code([loaded]) {
      const group = bitcast(loaded!, 'u32');
      return faultAt(and(ge(group, parameter('u32', first)), ne(group, NO_INDEX)));
    },
  }));
  const found = yield* runner.cell();
  yield* launch(
    runner,
    { kind: 'reduce', kernel, inputs: [column], outputs: [found], geometry: flat(column.length), activeLength },
    { ...START, numbers: { first, words: Uint32Array.of(count) } },
  );
  yield* launch(runner, mapTask(finishStates(greatestCodeKernel(), 2), [strays, found], [strays]));
}

/** The count that the call gave, or else the greatest group plus one. Those out of all range are found later. */
export function* countGroups(runner: Runner, { column, count }: Groups, activeLength?: Column): Work<number> {
  if (count !== undefined) return count;
  const outputs = [yield* runner.cell(true)];
  const pass = { name: 'group count', kind: 'reduce', combine: max, inputs: [column], outputs, activeLength } as const;
  yield* foldPass(runner, pass, ({ items: [loaded] }) => {
    const group = bitcast(loaded!, 'u32');
    return [select(lt(group, MAX_GROUPS), add(group, 1), 0)];
  });
  return yield* runner.readNumber(outputs[0]!);
}
