// Windows over time. A run of neighbouring windows has a core that they all hold. One scan goes backward from the core
// and another forward, and each result joins a state of either. A long core comes from a tree of totals, so the cost
// does not grow with the window, and nothing is ever subtracted.
import { countedByIndex, itemBytes, type NumberType, type TimePoolPlan } from '@upsweep/core/backend';
import { bitsOf } from '../codegen/items';
import { assign, copyOf, onlyWhere, operatorOf, shuffleStates, type State, transposeStates } from '../codegen/operator';
import { type Column, gather, loadPack, loadSplat, storePacks } from '../codegen/simd/columns';
import { EVENS, firstLanes, laneOf, LANES, lanesOf, ODDS, ramp, splat, vector } from '../codegen/simd/pack';
import { apart, columnsOf, phase, sharedScratch, type Sizes, threadScratch, tileOf } from '../codegen/tasks';
import {
  type Expr,
  forRange,
  type Func,
  instr,
  load,
  local,
  loopWhile,
  type Operand,
  toExpr,
  when,
} from '../codegen/wasm/code';
import { TIME } from '../tuning';
import { findRanges } from './parts/time-search';

type TimeSizes = Sizes<
  Record<'items' | 'first' | 'results' | 'leaves' | 'treeNodes' | 'reachLow' | 'reachHigh', number>
>;

const { leafItems: LEAF, sideItems: SIDE, taskResults: TASK } = TIME;
const ALL_LANES = 2 ** LANES - 1;
/** The states that a scan of one side writes, in whole packs. */
const SIDE_STATES = SIDE + 2 * LANES;
/** A task's begins, or its ends, and a pack to spare. */
const RANGE_BYTES = 4 * (TASK + LANES);

export function threadBytes(stateBytes: number): number {
  return 2 * (RANGE_BYTES + SIDE_STATES * stateBytes);
}

/** A column for each field, of `length` states. */
function stateColumns(fields: readonly NumberType[], start: Expr, length: Operand): Column[] {
  let before = 0;
  return fields.map((storage) => {
    const address = local(start.add(toExpr(length).mul(before)));
    before += itemBytes(storage);
    return { storage, address };
  });
}

const loadStates = (columns: readonly Column[], position: Expr): State =>
  columns.map((column) => loadPack(column, position));

function statesAt(columns: readonly Column[], places: Expr): State {
  const lanes = lanesOf([places]);
  return columns.map((column) => gather(column, lanes));
}

/** The same for places that mostly follow one another, as the ends of windows do unless times are equal. */
function neighboursAt(columns: readonly Column[], places: Expr): State {
  const first = local(laneOf([places], 'i32', 0));
  const states = copyOf(loadStates(columns, first));
  when(bitsOf([instr('i32x4.ne', places, ramp(first))]), () => assign(states, statesAt(columns, places)));
  return states;
}

export function writeTimePool(plan: TimePoolPlan<unknown>, sizes: TimeSizes): Func[] {
  const { inputs, outputs, tables } = columnsOf(plan);
  const operator = operatorOf(countedByIndex(plan.kernel), outputs);
  const { fields, identity, combine } = operator;
  const lift = (position: Expr): State =>
    operator.lift(loadStates(inputs, position), { index: splat(0), position: splat(0) });
  /** The leaves come first, and each level of the tree after the one below it. */
  const treeColumns = (): Column[] => stateColumns(fields, sharedScratch, sizes.treeNodes);

  const leaves = phase('leaves', (task) => {
    const [tree, tile] = [treeColumns(), tileOf(task, sizes.leaves.mul(LEAF))];
    forRange(tile.begin, tile.end, LANES * LEAF, (start) => {
      const totals = copyOf(identity);
      forRange(start, start.add(LEAF), LANES, (position) => {
        const steps = transposeStates([0, 1, 2, 3].map((lane) => lift(local(position.add(lane * LEAF)))));
        assign(totals, combine(totals, combine(combine(steps[0]!, steps[1]!), combine(steps[2]!, steps[3]!))));
      });
      storePacks(tree, local(start.div(LEAF)), totals, LANES);
    });
  });

  const branches = phase('branches', () => {
    const [tree, level, nodes] = [treeColumns(), local(0), local(sizes.leaves)];
    loopWhile(nodes.gt(1), () => {
      forRange(0, nodes.shr(1), LANES, (parent) => {
        const [a, b] = [0, LANES].map((ahead) => loadStates(tree, local(level.add(parent.shl(1)).add(ahead))));
        const totals = combine(shuffleStates(a!, b!, EVENS), shuffleStates(a!, b!, ODDS));
        storePacks(tree, local(level.add(nodes).add(parent)), totals, LANES);
      });
      level.advance(nodes);
      nodes.set(nodes.shr(1));
    });
  });

  /** The total of whole leaves, from item `begin` to item `end`, in every lane. */
  function coreOf(tree: readonly Column[], begin: Expr, end: Expr): State {
    const [left, right] = [copyOf(identity), copyOf(identity)];
    const [low, high, level, nodes] = [local(begin.div(LEAF)), local(end.div(LEAF)), local(0), local(sizes.leaves)];
    const nodeAt = (node: Expr): State => tree.map((column) => loadSplat(column, level.add(node)));
    loopWhile(low.lt(high), () => {
      when(low.and(1), () => assign(left, combine(left, nodeAt(low))));
      when(high.and(1), () => assign(right, combine(nodeAt(high.sub(1)), right)));
      low.set(low.add(1).shr(1));
      high.set(high.shr(1));
      level.advance(nodes);
      nodes.set(nodes.shr(1));
    });
    return combine(left, right);
  }

  /** State `k` covers the items from `begin + k` to the end of the core, for `k` up to `count`. */
  function scanBackward(suffixes: readonly Column[], begin: Expr, count: Expr, core: State): void {
    const [carry, next] = [copyOf(core), local(count.or(LANES - 1).add(1))];
    loopWhile(next, () => {
      next.set(next.sub(LANES));
      const items = onlyWhere(operator, firstLanes(count.sub(next)), lift(local(begin.add(next))));
      const pairs = combine(items, shuffleStates(items, identity, [1, 2, 3, 4]));
      const states = combine(combine(pairs, shuffleStates(pairs, identity, [2, 3, 4, 5])), carry);
      storePacks(suffixes, next, states, LANES);
      assign(carry, shuffleStates(states, states, [0, 0, 0, 0]));
    });
  }

  /** State `k` covers `k` items from `begin` on, for `k` up to `count`. */
  function scanForward(prefixes: readonly Column[], begin: Expr, count: Expr): void {
    const carry = copyOf(identity);
    storePacks(prefixes, toExpr(0), identity, LANES);
    forRange(0, count, LANES, (offset) => {
      const items = lift(local(begin.add(offset)));
      const pairs = combine(shuffleStates(identity, items, [3, 4, 5, 6]), items);
      const states = combine(carry, combine(shuffleStates(identity, pairs, [2, 3, 4, 5]), pairs));
      storePacks(prefixes, local(offset.add(1)), states, LANES);
      assign(carry, shuffleStates(states, states, [3, 3, 3, 3]));
    });
  }

  const results = phase('results', (task) => {
    const start = local(task.mul(TASK));
    const count = local(sizes.results.sub(start).min(TASK));
    const [begins, ends] = [threadScratch, local(threadScratch.add(RANGE_BYTES))];
    const sides = stateColumns([...fields, ...fields], ends.add(RANGE_BYTES), SIDE_STATES);
    const [tree, suffixes, prefixes] = [treeColumns(), sides.slice(0, fields.length), sides.slice(fields.length)];
    apart('ranges', () =>
      findRanges(plan, tables, sizes, { first: local(sizes.first.add(start)), count, begins, ends }),
    );
    const wordAt = (words: Expr, result: Expr): Expr => local(load('i32.load', words.add(result.shl(2))));
    const distances = (words: Expr, result: Expr, from: Expr): Expr =>
      instr('i32x4.sub', load('v128.load', words.add(result.shl(2))), splat(from));

    const run = local(0);
    loopWhile(run.lt(count), () => {
      const [begin, end] = [wordAt(begins, run), wordAt(ends, run)];
      const isLong = end.sub(begin).gt(SIDE);
      const coreEnd = local(isLong.select(end.and(-LEAF), end));
      const coreBegin = local(isLong.select(begin.and(-LEAF).add(SIDE), end));
      const before = local(coreBegin.sub(begin));

      // The run ends at the first window that begins within the core, or ends too far beyond it.
      const runEnd = local(run);
      const fitting = (): Expr => {
        const holdsCore = instr('i32x4.le_u', distances(begins, runEnd, begin), splat(before));
        return bitsOf([
          instr('v128.and', holdsCore, instr('i32x4.le_u', distances(ends, runEnd, coreEnd), splat(SIDE))),
        ]);
      };
      loopWhile(fitting().eq(ALL_LANES).and(runEnd.add(LANES).lt(count)), () => runEnd.advance(LANES));
      runEnd.set(local(runEnd.add(instr('i32.ctz', fitting().add(1)))).min(count));

      apart('backward', () => scanBackward(suffixes, begin, before, coreOf(tree, coreBegin, coreEnd)));
      apart('forward', () => scanForward(prefixes, coreEnd, local(wordAt(ends, runEnd.sub(1)).sub(coreEnd))));
      apart('join', () =>
        forRange(run, runEnd, LANES, (result) => {
          const [skipped, added] = [distances(begins, result, begin), distances(ends, result, coreEnd)].map((places) =>
            vector('i32x4.min_u', places, splat(SIDE)),
          ) as [Expr, Expr];
          const items = vector('i32x4.sub', instr('i32x4.add', added, splat(coreEnd.sub(begin))), skipped);
          const total = combine(statesAt(suffixes, skipped), neighboursAt(prefixes, added));
          operator.output(local(start.add(result)), total, local(runEnd.sub(result)), items);
        }),
      );
      run.set(runEnd);
    });
  });
  return [leaves, branches, results];
}
