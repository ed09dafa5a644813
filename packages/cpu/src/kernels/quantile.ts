// Rolling quantiles. A task sorts the items under its windows, which gives each a rank. A window is then a set of ranks,
// and a pointer into that set moves by about one member for each item that comes or goes.
import { itemBytes, type PoolPlan, quantileFunctions, type Storage } from '@upsweep/core/backend';
import { type Column, gather, loadItem, loadPack, storePacks } from '../codegen/simd/columns';
import { vectorize } from '../codegen/simd/functions';
import { operate } from '../codegen/simd/operations';
import { constant, LANES, lanesOf, type Pack, ramp, resizeMask, splat, vector } from '../codegen/simd/pack';
import { apart, columnsOf, digitsOf, phase, readSizes, threadScratch } from '../codegen/tasks';
import { type Expr, forRange, type Func, instr, local, loopWhile, store, toExpr, when } from '../codegen/wasm/code';
import { Radix } from './parts/radix';
import { levelBytesFor, levelsFor, RankSet } from './parts/rank-set';
import { defineSortRange, THREAD } from './parts/sort-range';

/** `room` is a multiple of 4 that is above the items of any task. */
export type QuantileSizes = Record<
  'length' | 'results' | 'size' | 'stride' | 'before' | 'taskResults' | 'lineTasks' | 'room' | 'levelBytes',
  number
>;

/** Results are worked out this many at a time: first what each asks for, then the keys, then the outputs. */
const BATCH = 256;

/**
 * The columns in a thread's scratch. The first two are the sort's spare room until it is done. A tally says how many
 * items before each are present, or are NaN.
 */
const ITEM_COLUMNS = {
  spare: 'key',
  ranks: 'u32',
  keys: 'key',
  order: 'u32',
  presentTally: 'u32',
  nanTally: 'u32',
} as const;
const BATCH_COLUMNS = {
  ...({ begins: 'u32', ends: 'u32', counts: 'u32', nans: 'u32', lows: 'u32', highs: 'u32' } as const),
  ...({ lowKeys: 'key', highKeys: 'key' } as const),
};

type Kinds<Name extends string = string> = Readonly<Record<Name, 'key' | 'u32'>>;

function rowBytes(kinds: Kinds, word: Storage): number {
  return Object.values(kinds).reduce((bytes, kind) => bytes + itemBytes(kind === 'key' ? word : kind), 0);
}

export function quantileBytes({ kernel }: PoolPlan<unknown>, room: number): number {
  const { word } = quantileFunctions(kernel);
  const setBytes = levelsFor(room) * levelBytesFor(room);
  return THREAD.spare + room * rowBytes(ITEM_COLUMNS, word) + BATCH * rowBytes(BATCH_COLUMNS, word) + setBytes;
}

/** Columns of `length` items, one after another from `start` on. `keep` may hold each address in a variable. */
function layOut<Name extends string>(
  kinds: Kinds<Name>,
  word: Storage,
  [start, length]: [Expr, Expr],
  keep: (address: Expr) => Expr = local,
): Record<Name, Column> {
  let before = 0;
  const columns = Object.entries<'key' | 'u32'>(kinds).map(([name, kind]) => {
    const column = { storage: kind === 'key' ? word : kind, address: keep(start.add(length.mul(before))) };
    before += itemBytes(column.storage);
    return [name, column];
  });
  return Object.fromEntries(columns) as Record<Name, Column>;
}

function storeItem({ storage, address }: Column, position: Expr, value: Expr): void {
  store(`i${8 * itemBytes(storage)}.store`, address.add(position.mul(itemBytes(storage))), value);
}

/** Turns flags from place 1 on into how many lie before each place. */
function tally(column: Column, items: Expr): void {
  const count = local(0);
  storeItem(column, toExpr(0), count);
  forRange(1, items.add(1), 1, (place) => {
    count.advance(loadItem(column, place));
    storeItem(column, place, count);
  });
}

export function writeQuantile(plan: PoolPlan<unknown>, values: QuantileSizes): Func {
  const sizes = readSizes(values);
  const { length, results, size, stride, before, taskResults, lineTasks, room, levelBytes } = sizes;
  const { inputs, outputs } = columnsOf(plan);
  const functions = quantileFunctions(plan.kernel);
  const { word, hasGaps, spreadsNaN } = functions;
  const [lift, places, finish] = (['lift', 'places', 'finish'] as const).map((name) =>
    vectorize(name, functions[name]),
  );
  const share = constant('f64', plan.kernel.quantile!.q);
  const itemRoom: [Expr, Expr] = [threadScratch.add(THREAD.spare), room];
  const batchStart = itemRoom[0].add(room.mul(rowBytes(ITEM_COLUMNS, word)));

  // The sort's procedures work these out for themselves.
  const sorted = layOut(ITEM_COLUMNS, word, itemRoom, (address) => address);
  const output = { keys: sorted.keys.address, values: sorted.order.address };
  const radix = new Radix({ type: word, rank: (keys) => [...keys], hasValues: true, isNumbered: true, output });
  const sortRange = defineSortRange(radix, { localItems: room, spareKeys: toExpr(0), spareValues: toExpr(0) });

  const rankItems = (lineStart: Expr, begin: Expr, items: Expr): void => {
    const { keys, order, ranks, presentTally, nanTally } = layOut(ITEM_COLUMNS, word, itemRoom);
    forRange(0, items, LANES, (item) => {
      const position = local(lineStart.add(begin).add(item));
      const loaded = inputs.map((column) => loadPack(column, position));
      const [key, present] = lift!(loaded, { index: ramp(begin.add(item)), position: ramp(position) }) as [Pack, Pack];
      storePacks([keys], item, [key], LANES);
      if (hasGaps) storePacks([presentTally], item.add(1), [present], LANES);
      if (!spreadsNaN) return;
      const [isNaN] = resizeMask(operate('lt', 'bool', word, [constant(word, functions.greatestKey), key], false), 1);
      storePacks([nanTally], item.add(1), [[vector('i32x4.neg', isNaN!)]], LANES);
    });
    if (hasGaps) tally(presentTally, items);
    if (spreadsNaN) tally(nanTally, items);
    sortRange({ keys: keys.address, values: keys.address, origin: toExpr(0), begin: toExpr(0), end: items });
    forRange(0, items, 1, (rank) => storeItem(ranks, loadItem(order, rank), rank));
  };

  /** `origin` is where the task's items start, counting the padding before the line. */
  const selectAll = (line: Expr, first: Expr, count: Expr, origin: Expr, items: Expr): void => {
    const { keys, ranks, presentTally, nanTally } = layOut(ITEM_COLUMNS, word, itemRoom);
    const batch = layOut(BATCH_COLUMNS, word, [batchStart, toExpr(BATCH)]);
    const { begins, ends, counts, nans, lows, highs, lowKeys, highKeys } = batch;
    const set = new RankSet(batchStart.add(BATCH * rowBytes(BATCH_COLUMNS, word)), levelsFor(values.room), levelBytes);
    const [added, removed, pointer, below] = [local(0), local(0), local(0), local(0)];

    const ask = (result: Expr, slot: Expr): void => {
      const start = vector('i32x4.mul', ramp(result), splat(stride));
      const last = instr('i32x4.min_u', instr('i32x4.add', start, splat(size.sub(1))), splat(origin.add(items).sub(1)));
      const inTask = (place: Expr): Pack => {
        const offset = instr('i32x4.sub', instr('i32x4.max_u', place, splat(origin)), splat(origin));
        return [vector('i32x4.min_u', offset, splat(items))];
      };
      const [begin, end] = [inTask(start), inTask(instr('i32x4.add', last, splat(1)))];
      const between = (tallied?: Column): Pack => {
        const [from, to] = [begin, end].map((place) => (tallied ? gather(tallied, lanesOf(place)) : place)[0]!);
        return [vector('i32x4.sub', to!, from!)];
      };
      const present = between(hasGaps ? presentTally : undefined);
      const asked = [begin, end, present, spreadsNaN ? between(nanTally) : [splat(0)], ...places!([present, share])];
      storePacks([begins, ends, counts, nans, lows, highs], slot, asked, LANES);
    };

    const select = (slot: Expr): void => {
      const [begin, end, low] = [begins, ends, lows].map((column) => local(loadItem(column, slot))) as Expr[];
      for (const [item, limit, isAdded] of [
        [added, end!, true],
        [removed, begin!, false],
      ] as const) {
        loopWhile(item.lt(limit), () => {
          const rank = local(loadItem(ranks, item));
          if (isAdded) set.add(rank);
          else set.remove(rank);
          below.set(isAdded ? below.add(rank.lt(pointer)) : below.sub(rank.lt(pointer)));
          item.advance(1);
        });
      }
      when(begin!.lt(end!), () => {
        loopWhile(below.gt(low!), () => {
          pointer.advance(-1);
          set.seek(pointer, false);
          below.advance(-1);
        });
        set.seek(pointer, true);
        loopWhile(below.lt(low!), () => {
          pointer.advance(1);
          set.seek(pointer, true);
          below.advance(1);
        });
        const next = local(pointer.add(loadItem(highs, slot).sub(low!)));
        set.seek(next, true);
        storeItem(lowKeys, slot, loadItem(keys, pointer));
        storeItem(highKeys, slot, loadItem(keys, next));
      });
    };

    forRange(0, count, BATCH, (done) => {
      const [result, slots] = [local(first.add(done)), local(count.sub(done).min(BATCH))];
      forRange(0, slots, LANES, (slot) => ask(result.add(slot), slot));
      forRange(0, slots, 1, select);
      forRange(0, slots, LANES, (slot) => {
        const found = [counts, lowKeys, highKeys, nans].map((column) => loadPack(column, slot));
        const index = ramp(result.add(slot));
        const finished = finish!([...found, share], { index, position: index });
        storePacks(outputs, local(line.mul(results).add(result).add(slot)), finished, slots.sub(slot));
      });
    });
  };

  return phase('results', (task) => {
    const [part, line] = digitsOf(task, lineTasks) as [Expr, Expr];
    const first = local(part.mul(taskResults));
    const count = local(results.sub(first).min(taskResults));
    const begin = local(local(first.mul(stride).excessOver(before)).min(length));
    const last = local(first.add(count).sub(1).mul(stride).add(size.sub(1)));
    const items = local(local(last.min(before.add(length).sub(1)).add(1).excessOver(before)).excessOver(begin));
    apart('rank', () => rankItems(local(line.mul(length)), begin, items));
    apart('select', () => selectAll(line, first, count, local(before.add(begin)), items));
  });
}
