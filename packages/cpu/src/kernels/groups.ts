// Reduce by groups. The items are cut into a few chunks, by their number alone. Each chunk folds its items in order into
// a table of its own, and the tables are then merged in order.
import { type GroupsPlan, NO_INDEX } from '@upsweep/core/backend';
import { assign, copyOf, operatorOf, type State } from '../codegen/operator';
import { loadPack } from '../codegen/simd/columns';
import { choose, firstLanes, forPacks, LANES, lanesOf, ramp, splat, vector } from '../codegen/simd/pack';
import { columnsOf, phase, readSizes, sharedScratch, tileOf } from '../codegen/tasks';
import { type Expr, forRange, type Func, instr, load, local, store, toExpr, when } from '../codegen/wasm/code';
import { GroupTable, type TableLayout } from './parts/group-table';
import { Walk } from './parts/walk';

/** The first size is how many items of each chunk the earlier rounds took. A chunk has a table for each of its `copies`. */
export type GroupSizes = Record<
  | ('done' | 'roundItems' | 'length' | 'groups' | 'chunks' | 'chunkItems')
  | ('copies' | 'tableBytes' | 'stackBytes' | 'chunkBytes'),
  number
>;

/**
 * A chunk's scratch starts with a word for its strays and one for its next stack. Then come its tables, and its stacks.
 * A table ends in a spare entry, for the items that are left out.
 */
export const CHUNK_HEADER_BYTES = 64;

export function writeGroups(plan: GroupsPlan<unknown>, layout: TableLayout, values: GroupSizes): Func[] {
  const { done, roundItems, length, groups, chunks, chunkItems, copies, tableBytes, ...sizes } = readSizes(values);
  const { inputs, outputs, extra: strays } = columnsOf(plan);
  const operator = operatorOf(plan.kernel, outputs);
  const table = new GroupTable(operator, layout);
  const walk = new Walk(operator, inputs);
  const headerOf = (chunk: Expr): Expr => local(sharedScratch.add(chunk.mul(sizes.chunkBytes)));
  const tableOf = (header: Expr, copy: Expr): Expr => local(header.add(CHUNK_HEADER_BYTES).add(copy.mul(tableBytes)));
  const raiseWord = (address: Expr, value: Expr): void =>
    store('i32.store', address, value.max(local(load('i32.load', address))));

  const fold = phase('fold', (chunk) => {
    const header = headerOf(chunk);
    const stacks = { next: header.add(4), bytes: sizes.stackBytes };
    when(done.eq(0), () => {
      store('i32.store', header, 0);
      store('i32.store', stacks.next, tableOf(header, copies));
      forRange(0, copies, 1, (copy) => table.clear(tableOf(header, copy), groups.add(1)));
    });
    const start = local(chunk.mul(chunkItems));
    const count = local(local(length.excessOver(start).min(chunkItems)).excessOver(done).min(roundItems));
    const begin = local(start.add(done));
    const tables = local(ramp(header.add(CHUNK_HEADER_BYTES), copies.gt(1).mul(tableBytes)), 'v128');
    const spare = local(splat(groups), 'v128');
    forPacks(begin, local(begin.add(count)), (position, lanes) => {
      const loaded = loadPack(inputs.at(-1)!, position);
      const [given] = lanes === LANES ? loaded : choose(firstLanes(lanes), loaded, [splat(NO_INDEX)]);
      const group = vector('i32x4.min_u', given!, spare);
      const isOutside = vector('i32x4.eq', group, spare);
      when(instr('v128.any_true', isOutside), () => {
        const isStray = instr('v128.andnot', isOutside, instr('i32x4.eq', given!, splat(NO_INDEX)));
        const codes = vector('v128.andnot', isStray, ramp(position));
        for (const code of lanesOf([codes])) raiseWord(header, code);
      });
      const items = table.widen(walk.lift({ position, index: position }));
      table.addressesOf(tables, group).forEach((address, lane) => table.take(address, items, lane, stacks));
    });
  });

  const merge = phase('merge', (task) => {
    const tile = tileOf(task, groups);
    when(task.eq(0), () =>
      forRange(0, chunks, 1, (chunk) => raiseWord(strays.address, local(load('i32.load', headerOf(chunk))))),
    );
    forRange(tile.begin, tile.end, LANES, (group) => {
      const totalOf = (number: Expr): State =>
        table.totalOf(
          table.entriesFrom(tableOf(headerOf(number.shr(instr('i32.ctz', copies))), number.and(copies.sub(1))), group),
        );
      const total = copyOf(totalOf(toExpr(0)));
      forRange(1, chunks.mul(copies), 1, (number) => assign(total, table.combine(total, totalOf(number), true)));
      operator.output(group, table.narrow(total), tile.end.sub(group));
    });
  });
  return [fold, merge];
}
