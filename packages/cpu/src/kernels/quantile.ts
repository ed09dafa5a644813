// Rolling quantiles. A task sorts the items under its windows, which gives each a rank. A window is then a set of ranks,
// and a pointer into that set moves by about one member for each item that comes or goes.
import { itemBytes, type PoolPlan, quantileFunctions, type Storage } from '@upsweep/core/backend';
import { type Column, gather, loadItem, loadPack, storePacks } from '../codegen/simd/columns';
import { vectorize } from '../codegen/simd/functions';
import { operate } from '../codegen/simd/operations';
import { constant, LANES, lanesOf, type Pack, ramp, resizeMask, splat, vector } from '../codegen/simd/pack';
import { apart, columnsOf, digitsOf, phase, readSizes, type Sizes, threadScratch } from '../codegen/tasks';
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
const BATCH_COLUMNS = ['begins', 'ends', 'counts', 'nans', 'lows', 'highs'] as const;
const BATCH_BYTES = BATCH * (4 * BATCH_COLUMNS.length + 2 * 8);

/** The sort's spare keys and values, the sorted ones, and the two tallies. */
const itemBytesFor = (word: Storage): number => 2 * (itemBytes(word) + 4) + 8;

export function quantileBytes({ kernel }: PoolPlan<unknown>, room: number): number {
  const { word } = quantileFunctions(kernel);
  return THREAD.spare + room * itemBytesFor(word) + BATCH_BYTES + levelsFor(room) * levelBytesFor(room);
}

/** The columns in a thread's scratch. A tally says how many items before each are present, or are NaN. */
function scratchColumns(word: Storage, { room }: Sizes<QuantileSizes>) {
  let [itemOffset, offset] = [0, THREAD.spare];
  const here = (): Expr => threadScratch.add(room.mul(itemOffset)).add(offset);
  const take = (storage: Storage, isBatch: boolean): Column => {
    const address = here();
    if (isBatch) offset += BATCH * itemBytes(storage);
    else itemOffset += itemBytes(storage);
    return { storage, address };
  };
  // The first two are the sort's spare room, until it is done.
  const ofItems = {
    spare: word,
    ranks: 'u32',
    keys: word,
    order: 'u32',
    presentTally: 'u32',
    nanTally: 'u32',
  } as const;
  const ofBatch = { ...Object.fromEntries(BATCH_COLUMNS.map((name) => [name, 'u32'])), lowKeys: word, highKeys: word };
  const columns = [ofItems, ofBatch].flatMap((storages, isBatch) =>
    Object.entries(storages).map(([name, storage]) => [name, take(storage, !!isBatch)]),
  );
  type Name = keyof typeof ofItems | keyof typeof ofBatch | (typeof BATCH_COLUMNS)[number];
  return { columns: Object.fromEntries(columns) as Record<Name, Column>, setAddress: here() };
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
  const { columns, setAddress } = scratchColumns(word, sizes);
  /** The same columns, with their addresses worked out once. */
  const resolved = (): typeof columns => {
    const entries = Object.entries(columns).map(([name, column]) => [
      name,
      { ...column, address: local(column.address) },
    ]);
    return Object.fromEntries(entries) as typeof columns;
  };

  const output = { keys: columns.keys.address, values: columns.order.address };
  const radix = new Radix({ type: word, rank: (keys) => [...keys], hasValues: true, isNumbered: true, output });
  const sortRange = defineSortRange(radix, { localItems: room, spareKeys: toExpr(0), spareValues: toExpr(0) });

  const rankItems = (lineStart: Expr, begin: Expr, items: Expr): void => {
    const { keys, order, ranks, presentTally, nanTally } = resolved();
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
    const { keys, ranks, presentTally, nanTally, begins, ends, counts, nans, lows, highs, lowKeys, highKeys } =
      resolved();
    const set = new RankSet(local(setAddress), levelsFor(values.room), levelBytes);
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
