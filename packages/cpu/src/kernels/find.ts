// The first passing position. Each tile looks for its own, unless an earlier tile is known to have one.
import { type FindPlan, NO_INDEX } from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { itemsOf, WORD_BITS } from '../codegen/items';
import { columnsOf, phase, slotOf, tileOf, WORD_SLOT_BYTES } from '../codegen/tasks';
import { type Expr, type Func, instr, load, local, loopWhile, store, when } from '../codegen/wasm/code';

/** The first size. Threads lower it without a lock: whichever write wins, it names a tile with a passing item. */
const TILE_WITH_HIT = ADDRESS.sizes;

export function writeFind(plan: FindPlan<unknown>, length: Expr): Func[] {
  const columns = columnsOf(plan);
  const items = itemsOf(plan.kernel, columns);
  const result = columns.outputs[0]!.address;

  return [
    phase('totals', (task) => {
      const tile = tileOf(task, length);
      const found = local(NO_INDEX);
      const offset = local(task.lt(load('i32.load', TILE_WITH_HIT)).select(0, tile.count));
      loopWhile(offset.lt(tile.count), () => {
        const position = local(tile.begin.add(offset));
        const word = items.ballot(position, tile.count.sub(offset));
        offset.advance(WORD_BITS);
        when(word, () => {
          found.set(position.add(instr('i32.ctz', word)));
          store('i32.store', TILE_WITH_HIT, task.min(load('i32.load', TILE_WITH_HIT)));
          offset.set(tile.count);
        });
      });
      store('i32.store', slotOf(task, WORD_SLOT_BYTES), found);
    }),
    phase('carry', (task) => {
      const earlier = local(task.select(load('i32.load', result), NO_INDEX));
      store('i32.store', result, earlier.min(local(load('i32.load', slotOf(task, WORD_SLOT_BYTES)))));
    }),
  ];
}
