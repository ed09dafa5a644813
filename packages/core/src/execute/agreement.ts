// `vote.equal` in pieces that grow, so that it stops soon after the first item that differs.
import type { Work } from '../base/work';
import type { FoldKernel } from '../contract/plan';
import { toStates } from '../fusion/states';
import { evaluate } from '../ir/evaluate';
import { type Column, hostItems, sliceAll } from './column';
import { launch } from './launch';
import { shifted, START } from './origin';
import { flat } from './piece';
import type { Runner } from './runner';

/** A shorter piece would cost more to start than to read. */
export const FIRST_PIECE_ITEMS = 2 ** 15;

export function* agreesInPieces(runner: Runner, kernel: FoldKernel, columns: readonly Column[]): Work<boolean> {
  const { state, identity, combine, finish } = kernel.operator;
  const { length } = columns[0]!;
  let total = identity;
  for (let begin = 0, items; begin < length; begin += items) {
    items = Math.min(length - begin, Math.max(FIRST_PIECE_ITEMS, 2 * begin));
    const [inputs, outputs] = [sliceAll(columns, begin, items), yield* runner.scratch(state, 1, true)];
    const task = { kind: 'reduce', kernel: toStates(kernel), inputs, outputs, geometry: flat(items) } as const;
    yield* launch(runner, task, shifted(START, { index: begin }));
    total = evaluate(combine, [...total, ...outputs.map((output) => hostItems(output)[0]!)]);
    if (!evaluate(finish, total)[0]) return false;
    yield* runner.checkpoint(begin + items);
  }
  return true;
}
