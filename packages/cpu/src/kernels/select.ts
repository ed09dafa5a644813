// Compaction: each tile counts what passes, the counts are added up, and each tile writes from its own place.
// The test runs twice, because keeping its bits would take more scratch than all the rest.
import type { SelectPlan } from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { bitsOf, itemsOf, WORD_BITS } from '../codegen/items';
import { storePacks } from '../codegen/simd/columns';
import { joinWords, laneOf, LANES, type Pack, splat, splitWords, vector } from '../codegen/simd/pack';
import { columnsOf, phase, type Sizes, slotOf, tileOf, WORD_SLOT_BYTES } from '../codegen/tasks';
import { type Expr, forRange, type Func, instr, load, local, loopWhile, store } from '../codegen/wasm/code';

/** Moves the lanes whose bits are set to the front. The others become 0, so they raise no fault. */
function compress(pack: Pack, lanes: Expr): Pack {
  const move = (words: Expr): Expr =>
    vector('i8x16.swizzle', words, load('v128.load', lanes.mul(16), ADDRESS.compressTable));
  if (pack.length === 1) return [move(pack[0]!)];
  const [low, high] = splitWords(pack);
  return joinWords(move(low), move(high));
}

export function writeSelect(plan: SelectPlan<unknown>, sizes: Sizes<{ length: 0; capacity: 0 }>): Func[] {
  const columns = columnsOf(plan);
  const { outputs, extra } = columns;
  const [items, test] = [itemsOf(plan.kernel, columns), itemsOf(plan.kernel, columns, { isTestOnly: true })];
  const unrolled = outputs.length > LANES ? LANES : WORD_BITS;
  const slotAfter = (task: Expr): Expr => slotOf(task.add(1), WORD_SLOT_BYTES);
  const placeOf = (task: Expr): Expr => load('i32.load', task.select(slotOf(task, WORD_SLOT_BYTES), ADDRESS.start));

  return [
    phase('totals', (task) => {
      const tile = tileOf(task, sizes.length);
      const whole = local(tile.count.and(-WORD_BITS));
      // A lane that passes holds -1, so subtracting it counts.
      const counts = local(splat(0), 'v128');
      forRange(0, whole, WORD_BITS, (offset) => {
        const position = local(tile.begin.add(offset));
        let passing = test.at(position)[0]![0]!;
        for (let ahead = LANES; ahead < WORD_BITS; ahead += LANES) {
          passing = vector('i32x4.add', passing, test.at(position, ahead)[0]![0]!);
        }
        counts.set(instr('i32x4.sub', counts, passing));
      });
      const rest = instr('i32.popcnt', test.ballot(local(tile.begin.add(whole)), tile.count.sub(whole)));
      const passed = [0, 1, 2, 3].reduce((sum, lane) => sum.add(laneOf([counts], 'i32', lane)), rest);
      store('i32.store', slotAfter(task), passed);
    }),
    phase('carry', (task) => {
      const end = local(placeOf(task).add(load('i32.load', slotAfter(task))));
      store('i32.store', slotAfter(task), end);
      store('i32.store', extra.address, end);
    }),
    phase('results', (task) => {
      const tile = tileOf(task, sizes.length);
      const place = local(placeOf(task));
      const end = local(load('i32.load', slotAfter(task)).min(sizes.capacity));
      const position = local(tile.begin);
      const keepPack = (ahead: number, room: Expr | typeof LANES): void => {
        const [passes, ...values] = items.at(position, ahead);
        const lanes = local(bitsOf(passes!));
        const kept = values.map((pack) => compress(pack, lanes));
        storePacks(outputs, place, kept, room);
        place.advance(instr('i32.popcnt', lanes));
      };
      // Each store writes four lanes, and the next one covers those that did not pass.
      loopWhile(end.excessOver(place).min(tile.end.sub(position)).ge(unrolled), () => {
        for (let ahead = 0; ahead < unrolled; ahead += LANES) keepPack(ahead, LANES);
        position.advance(unrolled);
      });
      // Lanes past the tile may pass too, but they come after `end`.
      loopWhile(place.lt(end).and(position.sub(tile.begin).lt(tile.count)), () => {
        keepPack(0, end.sub(place));
        position.advance(LANES);
      });
    }),
  ];
}
