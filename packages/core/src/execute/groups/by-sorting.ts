// Makes segments of groups by a stable sort on just the bits that number them.
import { itemBytes } from '../../base/dtypes';
import type { Work } from '../../base/work';
import type { ItemKernel, Segments } from '../../contract/plan';
import { cachedItem } from '../../fusion/kernel';
import type { Rider } from '../../fusion/ranks';
import { bitsNeeded, countWhile, searchSteps } from '../../fusion/search';
import { add, and, bitcast, lt, min } from '../../ir/term';
import { type Column, retype } from '../column';
import { launch } from '../launch';
import { asBits, checkFits, newColumn } from '../moves';
import { mapPass } from '../pass';
import { flat } from '../piece';
import type { Runner } from '../runner';

export interface Sorted {
  /** The groups in rising order. Those that are out of range come last. */
  readonly groups: Column;
  /** What moved with them. */
  readonly rider: Column;
  /** One for each group and then an empty one, of which the items of no group count as absent members. */
  readonly segments: Segments<unknown>;
}

function groupSortKernel(bits: number, rider: Rider): ItemKernel {
  const kernel = cachedItem(`sort groups ${bits} ${rider}`, () => ({
    inputs: ['u32'],
    outputs: rider === 'none' ? ['u32'] : ['u32', 'u32'],
    item: ([group]) => [min(group!, 2 ** bits - 1)],
  }));
  return rider === 'values' ? { ...kernel, inputs: kernel.outputs } : kernel;
}

function* findOffsets(runner: Runner, groups: Column, count: number, activeLength?: Column): Work<Column> {
  const offsets = yield* newColumn(runner, 'u32', count + 2);
  const steps = searchSteps(groups.length);
  const pass = {
    name: `offsets of groups ${steps}`,
    tables: activeLength ? [groups, activeLength] : [groups],
    outputs: [offsets],
    numbers: { count, length: groups.length },
  };
  yield* mapPass(runner, pass, ({ at, tables: [groupAt, active], numbers }) => {
    const [group, length] = [min(at, numbers.count), active ? min(active(at), numbers.length) : numbers.length];
    return [countWhile(steps, (place) => and(lt(place, length), lt(groupAt!(place), group)))];
  });
  return offsets;
}

/** There must be an item. The rider is a column of 32 bits, or each item's `index`; with `none`, it is the groups. */
export function* sortByGroup(
  runner: Runner,
  column: Column,
  count: number,
  wanted: Column | 'index' | 'none',
  activeLength?: Column,
): Work<Sorted> {
  const { length } = column;
  checkFits(runner, 'Work by groups', Math.max(length, count + 2), 4);
  const outputs = yield* runner.scratch(wanted === 'none' ? ['u32'] : ['u32', 'u32'], length);
  const [groups, rider = groups] = outputs as [Column, Column?];
  const isNarrow = itemBytes(column.storage) < 4;
  if (isNarrow) {
    const pass = { name: 'widen groups', inputs: [column], outputs: [groups] };
    yield* mapPass(runner, pass, ({ items: [group] }) => [bitcast(group!, 'u32')]);
  }
  const keys = isNarrow ? groups : asBits(column);
  const bits = bitsNeeded(count || 1);
  const hasValues = typeof wanted === 'object';
  yield* launch(runner, {
    kind: 'sort',
    kernel: groupSortKernel(bits, hasValues ? 'values' : wanted),
    bits,
    inputs: hasValues ? [keys, asBits(wanted)] : [keys],
    outputs,
    geometry: flat(length),
    activeLength,
  });
  const offsets = yield* findOffsets(runner, groups, count, activeLength);
  return {
    groups,
    rider: hasValues ? retype(rider, wanted.storage) : rider,
    segments: { kind: 'segments', length, offsets },
  };
}

/** New columns with the items at the positions of `order`. Bits come as bytes. */
export function* inOrder(runner: Runner, columns: readonly Column[], order: Column): Work<Column[]> {
  const storages = columns.map(({ storage }) => (storage === 'bit' ? 'u8' : storage));
  const moved = yield* runner.scratch(storages, order.length);
  for (const [field, column] of columns.entries()) {
    const numbers = { first: column.storage === 'bit' ? column.offset % 32 : 0 };
    const pass = {
      name: 'in order',
      inputs: [order],
      tables: [asBits(column)],
      outputs: [asBits(moved[field]!)],
      numbers,
    };
    yield* mapPass(runner, pass, ({ items: [place], tables: [items], numbers }) => [
      items!(add(place!, numbers.first)),
    ]);
  }
  return moved;
}
