// Scans by groups. One thread takes the tiles in turn, and each item goes through its group's entry of one table.
import { type GroupScanPlan, NO_INDEX } from '@upsweep/core/backend';
import { assign, copyOf, operatorOf, shuffleStates, type State } from '../codegen/operator';
import { loadPack, storePacks } from '../codegen/simd/columns';
import { vectorize } from '../codegen/simd/functions';
import { choose, firstLanes, LANES, lanesOf, ramp, splat, vector } from '../codegen/simd/pack';
import { columnsOf, phase, readSizes, sharedScratch, tileOf } from '../codegen/tasks';
import { type Expr, forRange, type Func, instr, load, local, store, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { GroupTable, type TableLayout } from './parts/group-table';
import { Walk } from './parts/walk';

/**
 * The scratch starts with the word for the next stack. The table follows, with a spare group for the items of none. At
 * `turnsAt`, a word for each group says which of its entries is next. The stacks come last.
 */
export type GroupScanSizes = Record<'length' | 'count' | 'period' | 'turnsAt' | 'stacksAt' | 'stackBytes', number>;
export const TABLE_AT = 64;

/** Each lane from the state of that number. */
function diagonalOf([a, b, c, d]: readonly State[]): State {
  return shuffleStates(shuffleStates(a!, b!, [0, 5, 2, 3]), shuffleStates(c!, d!, [0, 1, 2, 7]), [0, 1, 6, 7]);
}

export function writeGroupScan(plan: GroupScanPlan<unknown>, layout: TableLayout, values: GroupScanSizes): Func {
  const { length, count, period, turnsAt, stacksAt, stackBytes } = readSizes(values);
  const { inputs, outputs } = columnsOf(plan);
  const operator = operatorOf(plan.kernel, outputs);
  const outside = vectorize('outside', plan.kernel.outside!);
  const table = new GroupTable(operator, layout);
  const walk = new Walk(operator, inputs);
  const [entries, turns] = [sharedScratch.add(TABLE_AT), sharedScratch.add(turnsAt)];
  const stacks = { next: sharedScratch, bytes: stackBytes };

  const entryInTurn = (group: Expr): Expr => {
    const address = local(turns.add(group.mul(4)));
    const turn = local(load('i32.load', address));
    store('i32.store', address, turn.add(1).eq(period).select(0, turn.add(1)));
    return local(entries.add(group.mul(period).add(turn).mul(layout.entryBytes)));
  };

  const scanPack = (position: Expr, lanes: Expr | typeof LANES): void => {
    const loaded = loadPack(inputs.at(-1)!, position);
    const [given] = lanes === LANES ? loaded : choose(firstLanes(lanes), loaded, [splat(NO_INDEX)]);
    const groups = vector('i32x4.min_u', given!, splat(count));
    const items = table.widen(walk.lift({ position, index: position }));
    const places = values.period > 1 ? lanesOf([groups]) : table.addressesOf(splat(entries), groups);
    const seen: State[] = [];
    for (const lane of plan.reverse ? [3, 2, 1, 0] : [0, 1, 2, 3]) {
      const address = values.period > 1 ? entryInTurn(places[lane]!) : places[lane]!;
      seen[lane] = table.take(address, items, lane, stacks, plan.exclusive);
    }
    const results = copyOf(operator.finish(table.narrow(table.totalOf(diagonalOf(seen)))));
    const isOutside = vector('i32x4.eq', groups, splat(count));
    when(instr('v128.any_true', isOutside), () => {
      const blanks = outside([loaded], { index: ramp(position), position: ramp(position) });
      assign(
        results,
        blanks.map((pack, output) => choose([isOutside], pack, results[output]!)),
      );
    });
    storePacks(outputs, position, results, lanes);
  };

  return phase('results', (task) => {
    when(task.eq(0), () => {
      store('i32.store', stacks.next, sharedScratch.add(stacksAt));
      table.clear(entries, count.add(1).mul(period));
      if (values.period > 1) forRange(0, count.add(1), 1, (group) => store('i32.store', turns.add(group.mul(4)), 0));
    });
    const tile = tileOf(plan.reverse ? length.excessOver(1).div(SHAPES.tileItems).sub(task) : task, length);
    const rest = local(tile.count.and(LANES - 1));
    const whole = local(tile.count.sub(rest));
    const scanRest = (): void => when(rest, () => scanPack(local(tile.begin.add(whole)), rest));
    if (plan.reverse) scanRest();
    forRange(0, whole, LANES, (done) =>
      scanPack(local(tile.begin.add(plan.reverse ? whole.sub(done).sub(LANES) : done)), LANES),
    );
    if (!plan.reverse) scanRest();
  });
}
