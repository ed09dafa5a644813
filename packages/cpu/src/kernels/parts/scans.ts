// What one thread does to scan. A scan within a vector takes three combines for four items, and one with a run of its
// own in each lane takes one. So neighbours are cut into four runs, and only their totals are scanned across lanes.
import { assignPair, Carries, type Carry, type Chains, copyOfPair } from '../../codegen/carries';
import {
  assign,
  copyOf,
  loadState,
  onlyWhere,
  type Operator,
  shuffleStates,
  type State,
  storeState,
} from '../../codegen/operator';
import { type Column, loadItem, storeFirstLanes, storePacks } from '../../codegen/simd/columns';
import { seldom } from '../../codegen/simd/functions';
import { firstLanes, LANES } from '../../codegen/simd/pack';
import { threadScratch } from '../../codegen/tasks';
import { type Expr, forRange, local, loopWhile, toExpr, type Variable } from '../../codegen/wasm/code';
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

/**
 * Takes each lane of `running` through consecutive states, and gives the result for each. If it `overlaps`, the
 * states first join each other, which takes more combines, but only one that waits for `running`.
 */
function advanceLanes(
  operator: Operator,
  running: State,
  states: State[],
  direction: Direction,
  overlaps = false,
): State[] {
  const { combine, append = combine } = operator;
  const totals = [copyOf(running)];
  let own: State | undefined;
  for (const state of direction.backward ? [...states].reverse() : states) {
    if (overlaps) totals.push(combine(totals[0]!, (own = own ? combine(own, state) : state)));
    else totals.push(append(totals.at(-1)!, state));
  }
  assign(running, totals.at(-1)!);
  const results = direction.exclusive ? totals.slice(0, -1) : totals.slice(1);
  return direction.backward ? results.reverse() : results;
}

export interface LaneScan extends Direction {
  readonly from?: Expr;
  readonly count: Expr;
  readonly carry: State;
  /** How many consecutive states `load` gives. */
  readonly step: number;
  load(offset: Expr): State[];
  store(offset: Expr, results: State[]): void;
}

/** Visits `count` items a chain at a time. */
function forChains(
  { chain }: Operator,
  count: Expr,
  backward: boolean,
  visit: (from: Expr, items: Expr) => void,
): void {
  const left = local(count);
  loopWhile(left, () => {
    const items = local(left.min(chain));
    const from = local(backward ? left.sub(items) : count.sub(left));
    left.set(left.sub(items));
    visit(from, items);
  });
}

/**
 * Scans four runs, one in each lane, in one chain: at most `operator.chain` items if the operator has an `append`. Going
 * backward, the states past `count` must be the identity. It gives the last states.
 */
export function scanEachLane(operator: Operator, scan: LaneScan): State {
  const running = copyOf(scan.carry);
  forSteps(scan.from ?? toExpr(0), scan.count, scan.step, scan.backward, (offset) =>
    scan.store(offset, advanceLanes(operator, running, scan.load(offset), scan)),
  );
  return running;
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

/** An inclusive scan across the lanes. It is Sklansky's, in which each prefix is the same tree. */
export function scanPack({ combine, identity }: Operator, pack: State, backward: boolean): State {
  const pairs = combine(move(identity, pack, [0, 4, 2, 6], backward), pack);
  return combine(move(identity, pairs, [0, 1, 5, 5], backward), pairs);
}

/** Hands `first` on from lane to lane through `next`. Gives what each lane starts with, and what the last one ends in. */
export function throughLanes(first: State, backward: boolean, next: (before: State) => State): [State, State] {
  const [before, after] = [copyOf(first), copyOf(first)];
  forRange(0, LANES, 1, () => {
    assign(before, shiftIn(first, after, backward));
    assign(after, next(before));
  });
  return [before, lastOf(after, backward)];
}

/** Scans of neighbours into the outputs. Each has a twin that writes nothing, and ends in the very same bits. */
export class Scanner {
  readonly operator: Operator;
  readonly carries: Carries;

  constructor(
    private readonly walk: Walk,
    private readonly direction: Direction,
  ) {
    this.operator = walk.operator;
    this.carries = new Carries(walk.operator);
  }

  /** The totals of four long runs, one in each lane. */
  totalRuns(start: Cursor, runItems: Expr): Chains {
    const chains = copyOfPair(this.carries.none);
    forChains(this.operator, runItems, this.direction.backward, (from, items) => {
      const total = this.#scanChain(start, runItems, from, items);
      seldom(() => assignPair(chains, this.carries.withChain(chains, total)));
    });
    return chains;
  }

  scanRuns(start: Cursor, runItems: Expr, given: Carry): void {
    const { operator, carries, walk, direction } = this;
    const store = (offset: Expr, values: State[]): void => this.#storeRuns(start, runItems, offset, values);
    if (!operator.rounds) {
      const load = (offset: Expr): State[] => walk.liftRuns(walk.advance(start, offset), runItems);
      const scan = { count: runItems, carry: given[0], step: LANES, load, store };
      return void scanEachLane(operator, { ...direction, ...scan });
    }
    const [carry, base] = [copyOfPair(given), copyOf(operator.identity)];
    forChains(operator, runItems, direction.backward, (from, items) => {
      const before = copyOf(seldom(() => carries.start(carry, base)));
      const total = this.#scanChain(start, runItems, from, items, (offset, totals) =>
        store(offset, carries.values(carry, before, totals)),
      );
      seldom(() => {
        assignPair(carry, carries.pastChain(carry, before, total));
        assign(base, operator.combine(base, total));
      });
    });
  }

  /** Takes `carry`, the same in all lanes, past `count` neighbours: at most a tile of them. */
  scanNeighbours(start: Cursor, count: Expr, carry: Carry, writes: boolean): void {
    const { operator, carries, walk } = this;
    const { backward, exclusive } = this.direction;
    const { combine, bytes } = operator;
    const kept = (offset: Expr): Expr => threadScratch.add(offset.mul(bytes));

    const left = local(count);
    loopWhile(left.ge(FEWEST_FOR_RUNS), () => {
      const runItems = local(left.div(LANES).and(-LANES).min(operator.chain));
      const block = walk.advance(start, local(backward ? left.sub(runItems.mul(LANES)) : count.sub(left)));
      left.set(left.sub(runItems.mul(LANES)));
      const keep = (offset: Expr, totals: State[]): void => storeState(kept(offset), totals.flat());
      const total = this.#scanChain(block, runItems, toExpr(0), runItems, writes ? keep : undefined);
      const [before, end] = throughLanes(carries.onward(carry), backward, (before) => combine(before, total));
      if (writes) {
        forRange(0, runItems, LANES, (offset) => {
          const totals = [0, 1, 2, 3].map((step) => loadState(operator, kept(offset), step * bytes));
          const values = totals.map((total) => carries.shown(carry, combine(before, total)));
          this.#storeRuns(block, runItems, offset, values);
        });
      }
      assignPair(carry, carries.endingIn(carry, end));
    });

    const rest = walk.advance(start, local(backward ? 0 : count.sub(left)));
    const running = copyOf(carries.onward(carry));
    forSteps(toExpr(0), left, LANES, backward, (offset) => {
      const cursor = walk.advance(rest, offset);
      const pack = onlyWhere(operator, firstLanes(left.sub(offset)), walk.lift(cursor));
      const inclusive = combine(running, scanPack(operator, pack, backward));
      if (writes) {
        const inner = exclusive ? shiftIn(running, inclusive, backward) : inclusive;
        operator.output(cursor.position, carries.shown(carry, inner), left.sub(offset));
      }
      assign(running, lastOf(inclusive, backward));
    });
    assignPair(carry, carries.endingIn(carry, running));
  }

  /**
   * Scans forward through the segments after `segment`, while they have one to four items and come before `last`. No
   * branch goes by their lengths, which no predictor could guess.
   */
  scanTinySegments(offsets: Column, segment: Variable, last: Expr, begin: Variable, end: Expr): void {
    const { operator, walk } = this;
    const count = local(loadItem(offsets, segment.add(2)).sub(begin));
    const fits = segment.add(1).lt(last).and(count.sub(1).lt(LANES)).and(end.sub(begin).ge(count));
    loopWhile(fits, () => {
      const pack = walk.lift({ position: begin, index: toExpr(0) });
      const inclusive = operator.combine(operator.identity, scanPack(operator, pack, false));
      const inner = this.direction.exclusive ? shiftIn(operator.identity, inclusive, false) : inclusive;
      storeFirstLanes(operator.outputs, begin, operator.finish(this.carries.shown(this.carries.none, inner)), count);
      begin.advance(count);
      segment.advance(1);
      count.set(loadItem(offsets, segment.add(2)).sub(begin));
    });
  }

  /** Gives the totals of a chain in each of four runs. `visit` gets those up to each place. */
  #scanChain(
    start: Cursor,
    runItems: Expr,
    from: Expr,
    items: Expr,
    visit?: (offset: Expr, totals: State[]) => void,
  ): State {
    const { operator, walk, direction } = this;
    const total = copyOf(operator.identity);
    forSteps(from, items, LANES, direction.backward, (offset) => {
      const totals = advanceLanes(
        operator,
        total,
        walk.liftRuns(walk.advance(start, offset), runItems),
        direction,
        operator.isSlowInARow,
      );
      visit?.(offset, totals);
    });
    return total;
  }

  #storeRuns({ position }: Cursor, runItems: Expr, offset: Expr, values: State[]): void {
    const { outputs, finishRuns } = this.operator;
    finishRuns(values).forEach((packs, run) =>
      storePacks(outputs, position.add(offset).add(runItems.mul(run)), packs, LANES),
    );
  }
}
