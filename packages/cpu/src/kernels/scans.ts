// What one thread does to scan. A scan within a vector takes three combines for four items, and one with a run of its
// own in each lane takes one. So neighbours are cut into four runs, and only their totals are scanned across lanes.
import { storePacks } from '../simd/columns';
import { firstLanes, LANES } from '../simd/pack';
import { SHAPES } from '../tuning';
import { type Expr, local, loopWhile, when } from '../wasm/code';
import { threadScratch } from './layout';
import { assign, copyOf, onlyWhere, type Operator, push, shuffleStates, type State, transposeStates } from './operator';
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

/** Scans four runs, one in each lane. A backward scan takes a multiple of `step` items. */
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

/** Scans `count` neighbours into the outputs, and takes `running`, the same in all lanes, to the total after them. */
export function scanNeighbours(walk: Walk, start: Cursor, count: Expr, running: State, direction: Direction): void {
  const { operator } = walk;
  const { combine, identity, outputs } = operator;
  const { backward, exclusive } = direction;
  const move = (a: State, b: State, lanes: number[]): State =>
    shuffleStates(a, b, backward ? lanes.map((lane) => lane ^ 3).reverse() : lanes);
  const shiftIn = (first: State, pack: State): State => move(first, pack, [3, 4, 5, 6]);
  const lastOf = (pack: State): State => move(pack, pack, [3, 3, 3, 3]);
  const scanPack = (pack: State): State => {
    const pairs = combine(shiftIn(identity, pack), pack);
    return combine(move(identity, pairs, [2, 3, 4, 5]), pairs);
  };

  const left = local(count);
  const carry = copyOf(running);
  const blocks = local(0);
  loopWhile(left.ge(FEWEST_FOR_RUNS), () => {
    const runItems = local(left.div(LANES).and(-LANES).min(SHAPES.scanChain));
    const from = local(backward ? left.sub(runItems.mul(LANES)) : count.sub(left));
    left.set(left.sub(runItems.mul(LANES)));
    const forRuns = (visit: (states: State[], cursor: Cursor) => void): void =>
      forSteps(from, runItems, LANES, backward, (offset) => {
        const cursor = walk.advance(start, offset);
        visit(walk.liftRuns(cursor, runItems), cursor);
      });

    const totals = copyOf(identity);
    forRuns((states) => {
      const [a, b, c, d] = backward ? states.reverse() : states;
      assign(totals, combine(totals, combine(combine(a!, b!), combine(c!, d!))));
    });
    const upToRun = scanPack(totals);
    const lanes = copyOf(combine(running, shiftIn(identity, upToRun)));
    forRuns((states, { position }) => {
      const results = advanceLanes(operator, lanes, states, direction).map((state) => operator.finish(state));
      transposeStates(results).forEach((run, i) => storePacks(outputs, position.add(runItems.mul(i)), run, LANES));
    });
    if (!operator.rounds) return assign(running, combine(running, lastOf(upToRun)));
    assign(running, combine(carry, push(operator, threadScratch, blocks, lastOf(upToRun))));
    blocks.advance(1);
  });

  const rest = walk.advance(start, local(backward ? 0 : count.sub(left)));
  forSteps(local(0), left, LANES, backward, (offset) => {
    const cursor = walk.advance(rest, offset);
    const inclusive = combine(running, scanPack(onlyWhere(operator, firstLanes(left.sub(offset)), walk.lift(cursor))));
    operator.output(cursor.position, exclusive ? shiftIn(running, inclusive) : inclusive, left.sub(offset));
    assign(running, lastOf(inclusive));
  });
}
