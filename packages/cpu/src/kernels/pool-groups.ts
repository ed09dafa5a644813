// Windows of any length, a group at a time; planners/pool.ts explains the terms and picks the sizes.
// A long middle comes from a binary tree of totals over the strand, which two phases build first.
import type { PoolPlan } from '@upsweep/core/backend';
import {
  assign,
  assignLane,
  copyOf,
  loadState,
  onlyWhere,
  type Operator,
  operatorOf,
  type State,
  storeState,
} from '../codegen/operator';
import { spacedFrom, storePacks } from '../codegen/simd/columns';
import { isSeldom, seldom } from '../codegen/simd/functions';
import { LANES, ramp, splat, vector } from '../codegen/simd/pack';
import { columnsOf, digitsOf, phase, readSizes, sharedScratch, type Sizes, threadScratch } from '../codegen/tasks';
import { type Expr, forRange, type Func, local, loopWhile, toExpr, Variable, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { keepStates, scanBothWays } from './parts/both-ways';
import { type Cursor, Walk } from './parts/walk';
import { standIn, liftApart } from './parts/windows';

export interface GroupVariant {
  /** The lanes are four columns, or hold one strand alone, rather than four neighbours of a line. */
  readonly isAcross: boolean;
  /** Otherwise a group is one window, and all of it is middle. */
  readonly isScanned: boolean;
  /** A window starts at each item. */
  readonly isDense: boolean;
  readonly isLong: boolean;
  readonly hasTree: boolean;
  /** Most rounds lie wholly inside their line. */
  readonly hasFewEdges: boolean;
}

type GroupSizes = Record<
  | ('length' | 'inner' | 'results' | 'size' | 'stride' | 'dilation' | 'before' | 'step' | 'period' | 'classes')
  | ('reach' | 'groupResults' | 'leaves' | 'packs' | 'stripPacks' | 'strips' | 'taskRounds' | 'strandTasks')
  | 'stackBytes',
  number
>;

/** The strand of one class in one plane. Its items are numbered from the start of its first window, padding included. */
interface Strand {
  readonly plane: Expr;
  readonly residue: Expr;
  /** The items that exist are those from `low` up to `high`. */
  readonly low: Expr;
  readonly high: Expr;
  cursor(item: Expr, pack: Expr): Cursor;
  node(number: Expr, pack: Expr): Expr;
}

/** What the lanes scan at one time. Offsets count from the start of each lane's first window. */
interface Round {
  /** The windows start below this offset. */
  readonly span: Expr;
  readonly middle: State;
  /** How many consecutive states `lift` gives. */
  readonly step: number;
  lift(this: void, offset: Expr): State[];
  output(this: void, offset: Expr, totals: State[]): void;
}

class Groups {
  readonly operator: Operator;
  readonly walk: Walk;
  readonly leafItems: number;

  constructor(
    plan: PoolPlan<unknown>,
    readonly variant: GroupVariant,
    readonly sizes: Sizes<GroupSizes>,
  ) {
    const { inputs, outputs } = columnsOf(plan);
    const { dilation, inner } = sizes;
    const across = { position: new Variable('itemStep', 'i32', dilation.mul(inner)), index: dilation };
    this.operator = operatorOf(plan.kernel, outputs);
    this.walk = new Walk(this.operator, inputs, variant.isAcross ? across : undefined, !variant.isScanned);
    this.leafItems = SHAPES.leafPacks * this.walk.width;
  }

  strand(number: Expr): Strand {
    const { length, inner, stride, dilation, before, classes, leaves, packs } = this.sizes;
    const [residue, plane] = digitsOf(number, classes) as [Expr, Expr];
    const start = local(residue.mul(stride));
    const firstIndex = local(start.sub(before));
    const planeStart = local(plane.mul(length));
    return {
      plane,
      residue,
      low: local(local(before.excessOver(start)).ceilDiv(dilation)),
      high: local(local(before.add(length).excessOver(start)).ceilDiv(dilation)),
      cursor: (item, pack) => {
        const index = local(firstIndex.add(item.mul(dilation)));
        return { position: local(planeStart.add(index).mul(inner).add(pack.mul(LANES))), index };
      },
      node: (node, pack) =>
        local(sharedScratch.add(number.mul(packs).add(pack).mul(leaves).mul(2).add(node).mul(this.operator.bytes))),
    };
  }

  /** The total of `count` items that exist, from item `first` on. */
  total(strand: Strand, pack: Expr, first: Expr, count: Expr): State {
    const { operator, walk, leafItems } = this;
    if (!this.variant.hasTree) return walk.total(strand.cursor(first, pack), count);

    const offset = local(first.sub(strand.low));
    const headItems = local(toExpr(0).sub(offset).rem(leafItems).min(count));
    const tailItems = local(count.sub(headItems).rem(leafItems));
    const left = walk.total(strand.cursor(first, pack), headItems);
    const right = walk.total(strand.cursor(first.add(count).sub(tailItems), pack), tailItems);
    const from = local(this.sizes.leaves.add(offset.ceilDiv(leafItems)));
    const to = local(from.add(count.sub(headItems).div(leafItems)));
    const node = (number: Expr): State => loadState(operator, strand.node(number, pack));
    loopWhile(from.lt(to), () => {
      when(from.and(1), () => assign(left, operator.combine(left, node(from))));
      when(to.and(1), () => assign(right, operator.combine(node(to.sub(1)), right)));
      from.set(from.add(1).shr(1));
      to.set(to.shr(1));
    });
    return operator.combine(left, right);
  }

  /** The middle of the group whose first window starts at item `start`. */
  middle(strand: Strand, pack: Expr, start: Expr): State {
    const { size, reach } = this.sizes;
    const available = local(strand.high.excessOver(start));
    const from = local(start.add(reach.min(available)).max(strand.low));
    return this.total(strand, pack, from, local(start.add(size.min(available)).excessOver(from)));
  }

  /** The thread's suffix at an offset in the group, or where the windows are not dense, later the window's total. */
  slot(offset: Expr): Expr {
    return threadScratch.add(this.sizes.stackBytes).add(offset.mul(this.operator.bytes));
  }

  /** Outputs the totals of dense windows, and otherwise leaves them in the slots. */
  scanBothWays(round: Round): void {
    const { operator } = this;
    const { size, reach } = this.sizes;
    const { isLong, isDense } = this.variant;
    const slot = (offset: Expr): Expr => this.slot(offset);
    scanBothWays(operator, {
      ...{ ...round, size, reach, slot, isLong: isLong && operator.rounds },
      output: isDense ? round.output : (offset, totals) => keepStates(operator, slot(offset), totals),
    });
  }

  /** Writes `count` results of four columns, or of one strand, from the strand's window number `first` on. */
  writeAcross(strand: Strand, pack: Expr, first: Expr, count: Expr): void {
    const { operator, walk } = this;
    const { length, inner, results, step, period } = this.sizes;
    const output = (offset: Expr, [state]: State[]): void => {
      const result = local(strand.residue.add(first.add(offset).mul(period)));
      const position = local(strand.plane.mul(results).add(result).mul(inner).add(pack.mul(LANES)));
      operator.output(position, state!, inner.sub(pack.mul(LANES)), splat(result));
    };
    const start = local(first.mul(step));
    const middle = this.middle(strand, pack, start);
    if (!this.variant.isScanned) return output(toExpr(0), [middle]);

    const head = strand.cursor(start, pack);
    const lift = (offset: Expr): State[] => {
      const { position, index } = walk.advance(head, offset);
      const exists = local(index.lt(length));
      const states = walk.lift({ position: local(exists.select(position, standIn)), index });
      return [onlyWhere(operator, [vector('i32x4.neg', splat(exists))], states)];
    };
    this.scanBothWays({ span: local(count.sub(1).mul(step).add(1)), middle, step: 1, lift, output });
    if (this.variant.isDense) return;
    forRange(0, count, 1, (offset) => output(offset, [loadState(operator, this.slot(offset.mul(step)))]));
  }

  /** Writes `count` results, in up to four groups, of a strand whose items are neighbours. */
  writeInLanes(strand: Strand, first: Expr, count: Expr): void {
    const { operator, walk } = this;
    const { length, results, size, step, reach, groupResults } = this.sizes;
    const { outputs, combine } = operator;
    const distance = local(groupResults.mul(step));
    const start = local(first.mul(step));
    const head = strand.cursor(start, toExpr(0));
    const firstResults = local(count.min(groupResults));
    const span = local(firstResults.sub(1).mul(step).add(1));
    const firstPosition = local(strand.plane.mul(results).add(first));

    const output = (isWhole: boolean, offset: Expr, states: State[]): void => {
      if (states.length === 1) {
        const columns = outputs.map((column) => spacedFrom(column, firstPosition.add(offset), groupResults));
        const packs = operator.finishSteps(states, ramp(first.add(offset), groupResults))[0]!;
        return storePacks(
          columns,
          toExpr(0),
          packs,
          isWhole ? LANES : local(local(count.sub(offset)).ceilDiv(groupResults)),
        );
      }
      operator.finishRuns(states, ramp(first.add(offset), groupResults)).forEach((packs, lane) => {
        const number = offset.add(groupResults.mul(lane));
        if (isWhole) return storePacks(outputs, firstPosition.add(number), packs, LANES);
        const lanes = local(count.excessOver(number).min(groupResults.sub(offset)));
        when(lanes, () => storePacks(outputs, firstPosition.add(number), packs, lanes));
      });
    };
    const liftFour = (offset: Expr): State[] => walk.liftRuns(walk.advance(head, offset), distance);
    // One step at a time is a quarter of the code.
    const scan = (isWhole: boolean): void => {
      const steps = operator.isLarge || isSeldom() ? [0] : [0, 1, 2, 3];
      const lift = (offset: Expr): State[] =>
        isWhole && steps.length > 1
          ? liftFour(offset)
          : steps.map((k) =>
              liftApart(walk, walk.advance(head, offset.add(k)), distance, isWhole ? undefined : length),
            );
      this.scanBothWays({ span, middle, step: steps.length, lift, output: (...args) => output(isWhole, ...args) });
    };

    const reachOfAll = distance.mul(LANES - 1).add(span.add(LANES - 1));
    const isInside = local(
      start
        .ge(strand.low)
        .and(strand.high.excessOver(start).excessOver(size).ge(reachOfAll))
        .and(count.eq(groupResults.mul(LANES))),
    );
    const middle = copyOf(operator.identity);
    const middleItems = size.sub(reach);
    when(middleItems, () =>
      when(
        isInside.and(middleItems.lt(LANES)),
        () =>
          liftFour(reach)
            .slice(0, -1)
            .forEach((state, k) => when(middleItems.gt(k), () => assign(middle, combine(middle, state)))),
        () =>
          forRange(0, count.ceilDiv(groupResults), 1, (lane) => {
            assignLane(middle, lane, this.middle(strand, toExpr(0), local(start.add(distance.mul(lane)))));
          }),
      ),
    );
    when(
      isInside,
      () => scan(true),
      () => (this.variant.hasFewEdges ? seldom(() => scan(false)) : scan(false)),
    );
    if (this.variant.isDense) return;
    forRange(0, firstResults, LANES, (offset) => {
      const slots = [0, 1, 2, 3].map((k) => this.slot(offset.add(k).min(firstResults.sub(1)).mul(step)));
      const totals = slots.map((slot) => loadState(operator, local(slot)));
      output(false, offset, totals);
    });
  }
}

export function writeGroups(plan: PoolPlan<unknown>, variant: GroupVariant, values: GroupSizes): Func[] {
  const sizes = readSizes(values);
  const { results, period, groupResults, leaves, packs, stripPacks, strips, taskRounds, strandTasks } = sizes;
  const groups = new Groups(plan, variant, sizes);
  const { operator, walk, leafItems } = groups;

  const isInLanes = variant.isScanned && !variant.isAcross;
  const roundResults = groupResults.mul(isInLanes ? LANES : 1);

  const resultsPhase = phase('results', (task) => {
    const [strip, part, number] = digitsOf(task, strips, strandTasks) as [Expr, Expr, Expr];
    const strand = groups.strand(number);
    const taskResults = local(taskRounds.mul(roundResults));
    const first = local(part.mul(taskResults));
    const left = local(local(results.excessOver(strand.residue).ceilDiv(period)).excessOver(first).min(taskResults));
    const firstPack = local(strip.mul(stripPacks));
    loopWhile(left, () => {
      const count = local(left.min(roundResults));
      const writePack = (pack: Expr): void => groups.writeAcross(strand, pack, first, count);
      if (isInLanes) groups.writeInLanes(strand, first, count);
      else if (variant.isAcross) forRange(firstPack, packs.min(firstPack.add(stripPacks)), 1, writePack);
      else {
        const total = groups.middle(strand, toExpr(0), local(first.mul(sizes.step)));
        operator.output(strand.plane.mul(results).add(first), total, 1, splat(first));
      }
      first.advance(count);
      left.set(left.sub(count));
    });
  });
  if (!variant.hasTree) return [resultsPhase];

  // Node 1 is the root, the children of node n are 2n and 2n + 1, and the leaves come last.
  const leavesPhase = phase('leaves', (task) => {
    const [pack, leaf, number] = digitsOf(task, packs, leaves) as [Expr, Expr, Expr];
    const strand = groups.strand(number);
    const first = local(strand.low.add(leaf.mul(leafItems)));
    const total = walk.total(strand.cursor(first, pack), local(strand.high.excessOver(first).min(leafItems)));
    storeState(strand.node(leaves.add(leaf), pack), total);
  });
  const branchesPhase = phase('branches', (task) => {
    const [pack, number] = digitsOf(task, packs) as [Expr, Expr];
    const strand = groups.strand(number);
    forRange(1, leaves, 1, (fromEnd) => {
      const node = local(leaves.sub(fromEnd));
      const children = strand.node(node.mul(2), pack);
      const total = operator.combine(loadState(operator, children), loadState(operator, children, operator.bytes));
      storeState(strand.node(node, pack), total);
    });
  });
  return [leavesPhase, branchesPhase, resultsPhase];
}
