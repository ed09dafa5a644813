// Scatter. A lane that writes nothing writes to a spare place, since a branch on it could not be predicted.
// With tables, each thread clears its own and fills it, and the tables are then merged into the outputs.
import { itemBytes, type NumberType, type ScatterPlan, type Storage } from '@upsweep/core/backend';
import { ADDRESS, argument } from '../codegen/addresses';
import { raise } from '../codegen/faults';
import { bitsOf, itemsOf } from '../codegen/items';
import { loadPack, storeLane, storePacks } from '../codegen/simd/columns';
import { operate } from '../codegen/simd/operations';
import { choose, firstLanes, forPacks, LANES, lanesOf, type Pack, ramp, splat, vector } from '../codegen/simd/pack';
import { columnsOf, phase, type Sizes, threadScratch, tileOf } from '../codegen/tasks';
import { Expr, forRange, type Func, instr, load, local, loopWhile, store, when } from '../codegen/wasm/code';

type Way = 'direct' | 'atomic' | 'tables';
type Combine = Exclude<ScatterPlan<unknown>['combine'], 'store'>;
type ScatterSizes = Sizes<Record<'length' | 'places' | 'copies' | 'copyBytes' | 'tableBytes', number>>;

/** A thread's scratch starts with a spare place for each lane. Its table follows: for each output, its copies. */
export const SPARE_BYTES = 64;

const NEUTRAL = { add: { i32: 0, u32: 0 }, min: { i32: 2 ** 31 - 1, u32: -1 }, max: { i32: -(2 ** 31), u32: 0 } };

function beats(combine: Combine, type: Storage, value: Expr, held: Expr): Expr {
  return instr(`i32.${combine === 'min' ? 'lt' : 'gt'}_${type === 'i32' ? 's' : 'u'}`, value, held);
}

function update(combine: Combine, type: Storage, address: Expr, value: Expr): void {
  const held = local(load('i32.load', address));
  store(
    'i32.store',
    address,
    combine === 'add' ? held.add(value) : beats(combine, type, value, held).select(value, held),
  );
}

function updateAtomically(combine: Combine, type: Storage, address: Expr, value: Expr): void {
  const held = local(load('i32.load', address));
  loopWhile(beats(combine, type, value, held), () => {
    const found = local(new Expr('i32.atomic.rmw.cmpxchg', [address, held, value], [0]));
    held.set(found.eq(held).select(value, found));
  });
}

export function writeScatter(plan: ScatterPlan<unknown>, way: Way, sizes: ScatterSizes): Func[] {
  const { kernel, combine } = plan;
  const { length, places, copies, copyBytes, tableBytes } = sizes;
  const columns = columnsOf(plan);
  const outputs = columns.outputs.slice(0, kernel.outputs.length);
  const items = itemsOf(kernel, columns);
  const tableOf = (scratch: Expr, output: number): Expr =>
    scratch.add(SPARE_BYTES).add(copies.mul(copyBytes).mul(output));

  const results = phase('results', (task) => {
    const tile = tileOf(task, length);
    const spare = local(ramp(threadScratch, 8), 'v128');
    const lastPlace = local(splat(places.sub(1)), 'v128');
    const starts = outputs.map(({ address }, output) =>
      local(
        way === 'tables' ? ramp(tableOf(threadScratch, output), copies.gt(1).mul(copyBytes)) : splat(address),
        'v128',
      ),
    );
    forPacks(tile.begin, tile.end, (position, count) => {
      const [[place], ...values] = items.at(position) as [Pack, ...Pack[]];
      if (kernel.raises) raise(values.at(-1)!, count);
      const fits = vector('i32x4.le_u', place!, lastPlace);
      const writes = [count === LANES ? fits : vector('v128.and', fits, firstLanes(count)[0]!)];
      when(bitsOf(writes), () =>
        outputs.forEach(({ storage, step }, output) => {
          const bytes = itemBytes(storage);
          const offsets =
            step && way !== 'tables'
              ? instr('i32x4.mul', place!, splat(step))
              : instr('i32x4.shl', place!, Math.log2(bytes));
          const wanted = vector('i32x4.add', starts[output]!, offsets);
          const addresses = lanesOf(choose(writes, [wanted], [spare]));
          if (combine === 'store') return addresses.forEach((to, lane) => storeLane(bytes, to, values[output]!, lane));
          const apply = way === 'atomic' ? updateAtomically : update;
          lanesOf(values[output]!).forEach((value, lane) => apply(combine, storage, addresses[lane]!, value));
        }),
      );
    });
  });
  if (way !== 'tables' || combine === 'store') return [results];

  const threads = argument('threads', ADDRESS.threads);
  const scratchOf = (thread: Expr): Expr =>
    local(argument('firstThread', ADDRESS.firstThread).add(thread.mul(argument('threadStep', ADDRESS.threadStep))));
  const clear = phase('clear', (thread) =>
    when(thread.lt(threads), () =>
      outputs.forEach(({ storage }, output) => {
        const table = local(tableOf(scratchOf(thread), output));
        const neutral = splat(NEUTRAL[combine][storage as 'i32']);
        forRange(0, tableBytes.div(outputs.length), 16, (offset) => store('v128.store', table.add(offset), neutral));
      }),
    ),
  );
  const merge = phase('merge', (task) => {
    const tile = tileOf(task, places);
    outputs.forEach((column, output) => {
      const type = column.storage as NumberType;
      forRange(0, threads.mul(copies), 1, (copy) => {
        const address = local(tableOf(scratchOf(copy.div(copies)), output).add(copy.rem(copies).mul(copyBytes)));
        forRange(tile.begin, tile.end, LANES, (place) => {
          const both = [loadPack(column, place), loadPack({ storage: type, address }, place)];
          storePacks([column], place, [operate(combine, type, type, both, false)], tile.end.sub(place));
        });
      });
    });
  });
  return [clear, results, merge];
}
