// Windows of any length, a group at a time; pool-layout.ts explains the terms and picks the sizes.
// A long middle comes from a binary tree of totals over the strand, which two phases build first.
import type { FoldKernel } from '@upsweep/core/backend';
import { type Column, gather, loadPack, storePacks } from '../simd/columns';
import { LANES, ramp, splat, vector, vectorsIn } from '../simd/pack';
import { SHAPES } from '../tuning';
import { type Expr, forRange, type Func, local, loopWhile, toExpr, Variable, when } from '../wasm/code';
import { columnsOf, digitsOf, phase, readSizes, sharedScratch, type Sizes, threadScratch } from './layout';
import { assign, flipped, loadState, onlyWhere, type Operator, operatorOf, type State, storeState } from './operator';
import { type Cursor, Walk } from './walk';
import { anchor, liftApart } from './windows';

export interface GroupVariant {
  /** The lanes are four columns, or hold one strand alone, rather than four neighbours of a line. */
  readonly isAcross: boolean;
  /** Otherwise a group is one window, and all of it is middle. */
  readonly isScanned: boolean;
  /** A window starts at each item. */
  readonly isDense: boolean;
  readonly isLong: boolean;
  readonly hasTree: boolean;
}

type GroupSizes = Record<
  | ('length' | 'inner' | 'results' | 'size' | 'stride' | 'dilation' | 'before' | 'step' | 'period' | 'classes')
  | ('reach' | 'groupResults' | 'leaves' | 'packs' | 'stripPacks' | 'strips' | 'taskGroups' | 'strandTasks')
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

class Groups {
  readonly operator: Operator;
  readonly walk: Walk;
  readonly leafItems: number;
  /** The thread's suffixes, a column for each field. */
  readonly suffixes: Column[];

  constructor(
    kernel: FoldKernel,
    readonly variant: GroupVariant,
    readonly sizes: Sizes<GroupSizes>,
  ) {
    const { inputs, outputs } = columnsOf(kernel);
    const { dilation, inner, reach, stackBytes } = sizes;
    const across = { position: new Variable('itemStep', 'i32', dilation.mul(inner)), index: dilation };
    this.operator = operatorOf(kernel, outputs);
    this.walk = new Walk(this.operator, inputs, variant.isAcross ? across : undefined);
    this.leafItems = SHAPES.leafPacks * this.walk.width;
    let vectors = 0;
    this.suffixes = this.operator.fields.map((storage) => {
      const address = threadScratch.add(stackBytes).add(reach.mul((vectors * 16) / this.walk.width));
      vectors += vectorsIn(storage);
      return { storage, address: new Variable('suffixes', 'i32', address) };
    });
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

  /** The states at a cursor that may be in the padding. */
  liftPadded(cursor: Cursor): State {
    const { length } = this.sizes;
    if (!this.variant.isAcross) return liftApart(this.walk, cursor, 1, length);
    const exists = local(cursor.index.lt(length));
    const pack = this.walk.lift({ position: local(exists.select(cursor.position, anchor)), index: cursor.index });
    return onlyWhere(this.operator, [vector('i32x4.neg', splat(exists))], pack);
  }

  /** Writes `count` results, from the strand's window number `first` on. */
  writeGroup(strand: Strand, pack: Expr, first: Expr, count: Expr): void {
    const { operator, walk, suffixes } = this;
    const { isAcross, isScanned, isDense, isLong } = this.variant;
    const { inner, results, size, step, period, reach } = this.sizes;
    const output = (offset: Expr, state: State): void => {
      const result = local(strand.residue.add(first.add(offset).mul(isAcross ? period : 1)));
      const row = strand.plane.mul(results).add(result);
      if (!isAcross) return operator.output(row, state, isScanned ? count.sub(offset) : 1, ramp(result));
      operator.output(local(row.mul(inner).add(pack.mul(LANES))), state, inner.sub(pack.mul(LANES)), splat(result));
    };

    const start = local(first.mul(step));
    const available = local(strand.high.excessOver(start));
    const middleStart = local(start.add(reach.min(available)).max(strand.low));
    const middle = this.total(strand, pack, middleStart, local(start.add(size.min(available)).excessOver(middleStart)));
    if (!isScanned) return output(toExpr(0), middle);

    const [head, tail] = [strand.cursor(start, pack), strand.cursor(start.add(size), pack)];
    const slotOf = (offset: Expr): Expr => offset.mul(LANES / walk.width);
    const suffixAt = (offset: Expr): State => suffixes.map((column) => loadPack(column, slotOf(offset)));
    const keep = (offset: Expr, state: State): void => storePacks(suffixes, slotOf(offset), state, LANES);
    const span = local(count.sub(1).mul(step).add(1));
    const scanBothWays = (lift: (cursor: Cursor) => State): void => {
      new Walk(flipped(operator), walk.inputs, walk.across).scan({
        count: reach,
        carry: operator.identity,
        backward: true,
        exclusive: false,
        long: isLong,
        load: (offset) => lift(walk.advance(head, offset)),
        store: keep,
      });
      walk.scan({
        count: span,
        carry: middle,
        backward: false,
        exclusive: true,
        long: isLong,
        load: (offset) => lift(walk.advance(tail, offset)),
        store: (offset, prefix) => (isDense ? output : keep)(offset, operator.combine(suffixAt(offset), prefix)),
      });
    };
    when(
      start.ge(strand.low).and(available.excessOver(size).ge(span.add(walk.width - 1))),
      () => scanBothWays((cursor) => walk.lift(cursor)),
      () => scanBothWays((cursor) => this.liftPadded(cursor)),
    );
    if (isDense) return;

    forRange(0, count, walk.width, (offset) => {
      if (isAcross) return output(offset, suffixAt(offset.mul(step)));
      const slots = [0, 1, 2, 3].map((lane) => local(offset.add(lane).min(count.sub(1)).mul(step)));
      const totals = suffixes.map((column) => gather(column, slots));
      output(offset, totals);
    });
  }
}

export function writeGroups(kernel: FoldKernel, variant: GroupVariant, values: GroupSizes): Func[] {
  const sizes = readSizes(values);
  const { results, period, groupResults, leaves, packs, stripPacks, strips, taskGroups, strandTasks } = sizes;
  const groups = new Groups(kernel, variant, sizes);
  const { operator, walk, leafItems } = groups;

  const resultsPhase = phase('results', (task) => {
    const [strip, part, number] = digitsOf(task, strips, strandTasks) as [Expr, Expr, Expr];
    const strand = groups.strand(number);
    const taskResults = local(taskGroups.mul(groupResults));
    const first = local(part.mul(taskResults));
    const left = local(local(results.excessOver(strand.residue).ceilDiv(period)).excessOver(first).min(taskResults));
    const firstPack = local(strip.mul(stripPacks));
    loopWhile(left, () => {
      const count = local(left.min(groupResults));
      const writePack = (pack: Expr): void => groups.writeGroup(strand, pack, first, count);
      if (variant.isAcross) forRange(firstPack, packs.min(firstPack.add(stripPacks)), 1, writePack);
      else writePack(toExpr(0));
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
