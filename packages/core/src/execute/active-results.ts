import type { Work } from '../base/work';
import type { Window } from '../contract/plan';
import * as t from '../ir/term';
import type { Column } from './column';
import { mapPass } from './pass';
import type { Runner } from './runner';

/** A cell with the number of windows that the active part of `length` items has, if there is an active length. */
export function* activeResults(
  runner: Runner,
  length: number,
  { stride, slack }: Window,
  activeLength: Column | undefined,
): Work<Column | undefined> {
  if (!activeLength) return undefined;
  const cell = yield* runner.cell();
  const numbers = { length, stride, extra: Math.max(slack, 0), needed: Math.min(Math.max(-slack, 0), 2 ** 32 - 1) };
  const pass = { name: 'active windows', inputs: [activeLength], outputs: [cell], numbers };
  yield* mapPass(runner, pass, ({ items: [active], numbers: { length, stride, extra, needed } }) => {
    const reach = t.add(t.min(active!, length), extra);
    return [t.select(t.lt(reach, needed), 0, t.add(t.div(t.sub(reach, needed), stride), 1))];
  });
  return cell;
}
