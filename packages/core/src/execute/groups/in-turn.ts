// `scan` and `shift` by groups with no sort, on a backend that takes the items in turn and keeps a state for each group.
import { wait, type Work } from '../../base/work';
import type { ScanPlan } from '../../contract/plan';
import type { Blanks } from '../../fusion/fill';
import { firstBlankWord, groupScanKernel, lastItemKernel, UNFILLED } from '../../fusion/group-scan';
import { wordsOf } from '../../ir/bits';
import { MAX_PARAM_WORDS } from '../../ir/params';
import type { Column } from '../column';
import type { Shift } from '../indexed/shift';
import { launch } from '../launch';
import { asBits } from '../moves';
import { START } from '../origin';
import type { Runner } from '../runner';
import { isTooLong } from './arrangement';
import type { Groups } from './groups';
import { strayFault } from './numbers';

export type Scan = Omit<ScanPlan<unknown>, 'geometry' | 'kind'>;

/** Says whether the backend took it. */
export function* scanInTurn(
  runner: Runner,
  groups: Groups,
  count: number,
  scan: Scan,
  blanks: Blanks,
  period = 1,
  first = firstBlankWord(scan.kernel),
): Work<boolean> {
  const { column } = groups;
  const { outputs, activeLength, exclusive, reverse } = scan;
  if (scan.kernel.quantile || first + 2 * outputs.length > MAX_PARAM_WORDS || column.length >= 2 ** 32 - 2 * UNFILLED)
    return false;
  if (runner.scalars?.areInStates(scan.kernel, runner.page)) return false;
  const raises = (code: number): Error =>
    code > UNFILLED ? strayFault(groups)(code) : code < UNFILLED ? scan.kernel.raises!(code) : blanks.error();
  const kernel = { ...groupScanKernel(scan.kernel, column.storage, first, !blanks.bits.includes(undefined)), raises };
  const inputs = [...scan.inputs, column];
  const sizes = { length: column.length, count, period };
  const task = { kind: 'groupScan', kernel, inputs, outputs, activeLength, exclusive, reverse, ...sizes } as const;
  if (!runner.backend.supports?.('groupScan', task) || runner.lacks(task)) return false;

  const words = Uint32Array.from(blanks.bits.flatMap((bits) => wordsOf('u64', bits ?? 0n)));
  const origin = { ...START, numbers: { first, words } };
  const columns: readonly Column[] = [...inputs, ...outputs];
  if (isTooLong(runner, columns) && !activeLength)
    return columns.every(({ host }) => host) && (yield* wait(runner.tryOnHost(task, origin)));
  yield* launch(runner, task, origin);
  return true;
}

export function* shiftInTurn(
  runner: Runner,
  groups: Groups,
  count: number,
  shift: Shift,
  blanks: Blanks,
): Work<boolean> {
  const { columns, steps, outputs, activeLength } = shift;
  if (!steps || blanks.bits.includes(undefined)) return false;
  const first = firstBlankWord({ paramWords: 0 });
  for (const [field, column] of columns.map(asBits).entries()) {
    const kernel = lastItemKernel(column.storage, first);
    const views = { inputs: [column], outputs: [asBits(outputs[field]!)], activeLength };
    const scan = { kernel, ...views, exclusive: true, reverse: steps < 0 };
    const blank = { ...blanks, bits: [blanks.bits[field]] };
    if (!(yield* scanInTurn(runner, groups, count, scan, blank, Math.abs(steps), first))) return false;
  }
  return true;
}
