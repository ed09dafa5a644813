// Puts each group's items side by side, so that work on segments serves groups too, and puts the results back.
import { itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { Segments } from '../../contract/plan';
import type { Blanks } from '../../fusion/fill';
import { add, and, eq, flag, lt, not, select, sub } from '../../ir/term';
import type { Column } from '../column';
import { asBits, bitsFor, copyColumn, newColumn, resident } from '../moves';
import { scatterPass } from '../pass';
import type { Runner } from '../runner';
import { inOrder, type Sorted, sortByGroup } from './by-sorting';
import type { Groups } from './groups';
import { countGroups, findStrays, strayFault } from './numbers';
import { arrangeOnHost } from './on-host';

export interface Arrangement {
  /** The position that each item had. */
  readonly order: Column;
  /** As in `Sorted`. */
  readonly segments: Segments<unknown>;
  /** The columns in this order. Bits come as bytes. */
  arrange(columns: readonly Column[]): Work<Column[]>;
  /** Gives each item's own place the result that lies `steps` before it in its group, or else a blank. */
  restore(results: readonly Column[], outputs: readonly Column[], blanks: Blanks, steps?: number): Work;
}

/** Host columns of more chunks than this are not asked to fit the device whole, several times over. */
const MOST_CHUNKS = 8;

function onDevice(runner: Runner, { groups, rider: order, segments }: Sorted, activeLength?: Column): Arrangement {
  const { length, offsets } = segments;
  return {
    order,
    segments,
    arrange: (columns) => inOrder(runner, columns, order),
    *restore(results, outputs, blanks, steps = 0) {
      const distance = Math.min(Math.abs(steps), length);
      for (const [field, result] of results.map(asBits).entries()) {
        const [output, bits] = [asBits(outputs[field]!), blanks.bits[field]];
        const target = output.host && !activeLength ? yield* newColumn(runner, output.storage, length) : output;
        const pass = {
          name: `restore ${!!steps}`,
          combine: 'store',
          inputs: [order, steps ? groups : result],
          tables: steps ? [offsets, groups, result] : [offsets],
          outputs: [target],
          numbers: {
            blank: bitsFor(output, bits ?? 0n),
            last: offsets.length - 1,
            back: steps > 0 ? distance : 0,
            ahead: steps < 0 ? distance : 0,
          },
          activeLength,
          raises: bits === undefined ? blanks.error : undefined,
        } as const;
        yield* scatterPass(
          runner,
          pass,
          ({ at, items: [place, own], tables: [offsetAt, groupAt, resultAt], numbers }) => {
            const end = offsetAt!(numbers.last);
            const from = add(sub(at, numbers.back), numbers.ahead);
            const isMember = lt(at, end);
            const exists = groupAt ? and(and(isMember, lt(from, end)), eq(groupAt(from), own!)) : isMember;
            const value = select(exists, resultAt?.(from) ?? own!, numbers.blank);
            return bits === undefined ? [place!, value, flag(not(exists))] : [place!, value];
          },
        );
        if (target !== output) yield* copyColumn(runner, target, output);
      }
    },
  };
}

/** Whether columns of one length are more than the device should hold whole. */
export function isTooLong({ backend }: Runner, columns: readonly Column[]): boolean {
  const { maxViewBytes, hostChunkBytes } = backend.limits;
  const bytes = columns[0]!.length * Math.max(4, ...columns.map(({ storage }) => itemBytes(storage)));
  return bytes > maxViewBytes || (columns.some(({ host }) => host) && bytes > MOST_CHUNKS * hostChunkBytes);
}

/** There must be an item. `columns` are all that will move either way. */
export function* arrangeGroups(
  runner: Runner,
  groups: Groups,
  columns: readonly Column[],
  activeLength?: Column,
  known = groups.count,
): Work<Arrangement> {
  if (isTooLong(runner, [groups.column, ...columns]) && !activeLength && !runner.records) {
    return yield* arrangeOnHost(runner, groups, known ?? (yield* countGroups(runner, groups)));
  }
  const column = yield* resident(runner, groups.column);
  const count = yield* countGroups(runner, { column, count: known }, activeLength);
  yield* findStrays(runner, column, count, yield* runner.status(strayFault(groups)), activeLength);
  return onDevice(runner, yield* sortByGroup(runner, column, count, 'index', activeLength), activeLength);
}
