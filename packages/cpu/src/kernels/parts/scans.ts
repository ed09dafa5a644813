// What one thread does to scan. A scan within a vector takes three combines for four items, and one with a run of its
// own in each lane takes one. So neighbours are cut into four runs, and only their totals are scanned across lanes.
import {
  assign,
  combineTree,
  copyOf,
  onlyWhere,
  type Operator,
  push,
  shuffleStates,
  type State,
} from '../../codegen/operator';
import { storePacks } from '../../codegen/simd/columns';
import { firstLanes, LANES } from '../../codegen/simd/pack';
import { threadScratch } from '../../codegen/tasks';
import { type Expr, local, loopWhile, when } from '../../codegen/wasm/code';
import { SHAPES } from '../../tuning';
import type { Cursor, Walk } from './walk';

/** Fewer neighbours than this are not worth cutting into runs. */
const FEWEST_FOR_RUNS = 32;

export interface Direction {
  /** Goes from the end; what was met earlier is still the left argument of `combine`. */
  readonly backward: boolean;
  readonly exclusive: boolean;
}

/** Visits `from`, `from + step` and so on for `count` items, or the same offsets from the last one down. */
function forSteps(from: Expr, count: Expr, step: number, backward: boolean, visit: (offset: Expr) => void): void {
  const last = from.add(count.sub(1).and(-step));
  const offset = local(backward ? last : from);
  const stop = local(backward ? from.sub(step) : last.add(step));
  loopWhile(offset.ne(stop), () => {
    visit(offset);
    offset.advance(backward ? -step : step);
  });
}

/** Takes each lane of `running` through consecutive states, and gives the result for each. */
function advanceLanes({ combine }: Operator, running: State, states: State[], direction: Direction): State[] {
  const totals = [copyOf(running)];
  for (const state of direction.backward ? [...states].reverse() : states) totals.push(combine(totals.at(-1)!, state));
  assign(running, totals.at(-1)!);
  const results = direction.exclusive ? totals.slice(0, -1) : totals.slice(1);
  return direction.backward ? results.reverse() : results;
}

export interface LaneScan extends Direction {
  readonly count: Expr;
  readonly carry: State;
  /** How many consecutive states `load` gives. */
  readonly step: number;
  /** Whether `count` may be more than one chain. */
  readonly isLong: boolean;
  load(offset: Expr): State[];
  store(offset: Expr, results: State[]): void;
}

/** Scans four runs, one in each lane. Going backward, the states past `count` must be the identity. */
export function scanEachLane(operator: Operator, scan: LaneScan): void {
  const { count, carry, step, backward } = scan;
  const nested = scan.isLong && operator.rounds;
  const base = copyOf(carry);
  const [left, chains] = [local(count), local(0)];
  loopWhile(left, () => {
    const running = copyOf(nested ? operator.identity : carry);
    const items = local(nested ? left.min(SHAPES.scanChain) : left);
    const from = local(backward ? left.sub(items) : count.sub(left));
    left.set(left.sub(items));
    forSteps(from, items, step, backward, (offset) => {
      const results = advanceLanes(operator, running, scan.load(offset), scan);
      scan.store(offset, nested ? results.map((result) => operator.combine(base, result)) : results);
    });
    if (!nested) return;
    when(left, () => {
      assign(base, operator.combine(carry, push(operator, threadScratch, chains, running)));
      chains.advance(1);
    });
  });
}

/** Picks lanes as `shuffleStates` does, counting them from the other end when going backward. */
function move(a: State, b: State, lanes: number[], backward: boolean): State {
  return shuffleStates(a, b, backward ? lanes.map((lane) => lane ^ 3).reverse() : lanes);
}

/** Moves a pack on by one lane, and puts the last lane of `first` in front. */
function shiftIn(first: State, pack: State, backward: boolean): State {
  return move(first, pack, [3, 4, 5, 6], backward);
}

export function lastOf(pack: State, backward: boolean): State {
  return move(pack, pack, [3, 3, 3, 3], backward);
}

/** An inclusive scan across the lanes. */
export function scanPack({ combine, identity }: Operator, pack: State, backward: boolean): State {
  const pairs = combine(shiftIn(identity, pack, backward), pack);
  return combine(move(identity, pairs, [2, 3, 4, 5], backward), pairs);
}

/** Scans four runs of neighbours into the outputs. `upToRun` is the inclusive scan of their totals. */
export function scanRuns(
  walk: Walk,
  start: Cursor,
  runItems: Expr,
  [carry, upToRun]: [State, State],
  direction: Direction & { readonly isLong: boolean },
): void {
  const { operator } = walk;
  scanEachLane(operator, {
    ...direction,
    count: runItems,
    carry: operator.combine(carry, shiftIn(operator.identity, upToRun, direction.backward)),
    step: LANES,
    load: (offset) => walk.liftRuns(walk.advance(start, offset), runItems),
    store: (offset, results) =>
      operator
        .finishRuns(results)
        .forEach((packs, run) =>
          storePacks(operator.outputs, start.position.add(offset).add(runItems.mul(run)), packs, LANES),
        ),
  });
}

/** Scans `count` neighbours into the outputs, and takes `running`, the same in all lanes, to the total after them. */
export function scanNeighbours(walk: Walk, start: Cursor, count: Expr, running: State, direction: Direction): void {
  const { operator } = walk;
  const { combine, identity } = operator;
  const { backward, exclusive } = direction;

  const left = local(count);
  const carry = copyOf(running);
  const blocks = local(0);
  loopWhile(left.ge(FEWEST_FOR_RUNS), () => {
    const runItems = local(left.div(LANES).and(-LANES).min(SHAPES.scanChain));
    const from = local(backward ? left.sub(runItems.mul(LANES)) : count.sub(left));
    left.set(left.sub(runItems.mul(LANES)));
    const block = walk.advance(start, from);
    const totals = copyOf(identity);
    forSteps(local(0), runItems, LANES, backward, (offset) => {
      const states = walk.liftRuns(walk.advance(block, offset), runItems);
      assign(totals, combine(totals, combineTree(operator, backward ? states.reverse() : states)));
    });
    const upToRun = scanPack(operator, totals, backward);
    scanRuns(walk, block, runItems, [running, upToRun], { ...direction, isLong: false });
    if (!operator.rounds) return assign(running, combine(running, lastOf(upToRun, backward)));
    assign(running, combine(carry, push(operator, threadScratch, blocks, lastOf(upToRun, backward))));
    blocks.advance(1);
  });

  const rest = walk.advance(start, local(backward ? 0 : count.sub(left)));
  forSteps(local(0), left, LANES, backward, (offset) => {
    const cursor = walk.advance(rest, offset);
    const pack = onlyWhere(operator, firstLanes(left.sub(offset)), walk.lift(cursor));
    const inclusive = combine(running, scanPack(operator, pack, backward));
    operator.output(cursor.position, exclusive ? shiftIn(running, inclusive, backward) : inclusive, left.sub(offset));
    assign(running, lastOf(inclusive, backward));
  });
}
