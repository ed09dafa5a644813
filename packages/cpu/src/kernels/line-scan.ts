// A scan along lines, in the phases that lines.ts describes. The lanes each take a quarter of a tile that one line fills.
import type { ScanPlan } from '@upsweep/core/backend';
import { assignPair, type Carry, copyOfPair, loadPair, storePair } from '../codegen/carries';
import { assign, assignLane, copyOf, loadState, push, type State, storeState } from '../codegen/operator';
import { loadPack } from '../codegen/simd/columns';
import { seldom } from '../codegen/simd/functions';
import { LANES } from '../codegen/simd/pack';
import { apart, phase, sharedScratch, type Tile } from '../codegen/tasks';
import { type Expr, forRange, type Func, load, local, store, toExpr, type Variable, when } from '../codegen/wasm/code';
import { PACE, SHAPES } from '../tuning';
import { cursorOf, Cuts, type LineForm, type LineKernel, SLOT } from './lines';
import { lastOf, Scanner, scanPack, throughLanes } from './parts/scans';
import { clamp, type Part, type SegmentSizes } from './parts/segments';
import { checkStep, checkSteps, mayWrap, withBound } from './parts/wraps';

const QUARTER = SHAPES.tileItems / LANES;

/** Only a forward scan of flat data can be one that `checksWraps`. Its operator is made by `withBound`. */
function writeLineScan(plan: ScanPlan<unknown>, values: SegmentSizes, { checksWraps, isLong }: LineForm): Func[] {
  const { reverse, exclusive } = plan;
  const cuts = new Cuts(plan, values, reverse);
  const { operator, segments } = cuts;
  const scanner = new Scanner(cuts.walk, { backward: reverse, exclusive });
  const { carries } = scanner;
  const { offsets } = segments;
  const quartersAt = SLOT.state + 2 * operator.bytes;

  // Long lines fill most of their tiles.
  const inPart = (write: () => void): void => (isLong ? seldom(write) : write());

  const totals = cuts.totalsPhase((part, outgoing) => {
    const count = local(part.end.sub(part.begin));
    const isFilled = count.eq(SHAPES.tileItems);
    store('i32.store', outgoing, isFilled, SLOT.isFilled);
    const pair = copyOfPair(carries.none);
    // Where nothing rounds, any order gives the bits of the scan, and that of a reduce is quicker.
    const totalQuarters = (): void => {
      if (operator.rounds) return assignPair(pair, scanner.totalRuns(cursorOf(part), toExpr(QUARTER)));
      forRange(0, LANES, 1, (lane) => {
        const begin = local(part.begin.add(lane.mul(QUARTER)));
        assignLane(pair[1], lane, cuts.totalOf({ ...part, begin, end: begin.add(QUARTER) }));
      });
    };
    const totalPart = (): void => {
      if (operator.rounds) return scanner.scanNeighbours(cursorOf(part), count, pair, false);
      assignPair(pair, carries.endingIn(pair, cuts.totalOf(part)));
    };
    when(isFilled, totalQuarters, () => inPart(totalPart));
    storePair(outgoing.add(isFilled.select(quartersAt, SLOT.state)), pair);
  });

  const carry = cuts.carryPhase((crossings, incoming, outgoing) => {
    const next = loadPair(operator, outgoing, SLOT.state);
    const tileTotal = copyOf(next[0]);
    const asPair = (both: State): Carry => [both.slice(0, both.length / 2), both.slice(both.length / 2)];
    when(load('i32.load', outgoing, SLOT.isFilled), () => {
      const [first, quarters] = [copyOfPair(carries.none), loadPair(operator, outgoing, quartersAt)];
      when(crossings, () => assignPair(first, loadPair(operator, incoming, SLOT.state)));
      const pass = (before: State): State => carries.pastStretch(asPair(before), quarters).flat();
      const [before, end] = throughLanes(first.flat(), reverse, pass);
      storeState(outgoing, before, quartersAt);
      assignPair(next, asPair(end));
      if (!operator.tangles.length) return;
      assign(tileTotal, lastOf(scanPack(operator, operator.combine(...quarters), reverse), reverse));
    });
    if (operator.tangles.length) {
      assign(next[1], carries.bySums(next[1], push(operator, sharedScratch, crossings, tileTotal)));
    }
    storePair(outgoing, next, SLOT.state);
  });

  const fill = (begin: Expr, end: Expr, state: State): void =>
    forRange(0, end.sub(begin), LANES, (offset) =>
      operator.output(begin.add(offset), state, end.sub(begin).sub(offset)),
    );

  /** Absent items that the scan meets last repeat its last value. Only the tile in which they start knows that. */
  const scanRagged = ({ segment, origin, begin, end }: Part, tile: Tile, running: Carry): void => {
    const limit = segments.offsetOf(segment.add(1));
    const from = clamp(origin, begin, end);
    const to = clamp(limit, from, end);
    fill(reverse ? to : begin, reverse ? end : from, operator.identity);
    scanner.scanNeighbours({ position: from, index: from.sub(origin) }, local(to.sub(from)), running, true);
    const [edgeSegment, firstAbsent] = reverse ? [0, origin.sub(1)] : [segments.sizes.segments.sub(1), limit];
    when(segment.eq(edgeSegment).and(firstAbsent.sub(tile.begin).lt(tile.count)), () =>
      fill(reverse ? toExpr(0) : limit, reverse ? origin : segments.sizes.length, running[0]),
    );
  };

  /** The step across a cut is that from the carry into a tile, or in an exclusive scan that to the carry out of it. */
  const checkWraps = (task: Expr, { begin, end }: Tile): void => {
    const sums = operator.outputs[0]!;
    const [before, isAtRisk] = [copyOf(operator.identity), local(1)];
    when(task, () => assign(before, loadState(operator, cuts.slot(task), SLOT.state)));
    when(cuts.hasNext(task), () => {
      const [, bound] = loadState(operator, cuts.slot(task.add(1)), SLOT.state);
      isAtRisk.set(mayWrap(sums, before[0]!, bound!));
    });
    when(isAtRisk, () => checkSteps(sums, begin, end));
    when(exclusive ? cuts.hasNext(task) : task, () => {
      const [carried] = loadState(operator, cuts.slot(exclusive ? task.add(1) : task), SLOT.state);
      if (exclusive) checkStep(sums, loadPack(sums, end.sub(1)), carried!, 1);
      else checkStep(sums, carried!, loadPack(sums, begin), 1);
    });
  };

  const results = phase('results', (task) => {
    const tile = cuts.tile(task);
    const [first, next] = segments.around(tile);
    const crossing = local(task.select(reverse ? next : first, -1));
    const outgoing = cuts.slot(task.add(1));
    const scanQuarters = (): void => {
      const index = tile.begin.sub(segments.offsetOf(load('i32.load', outgoing, SLOT.line)));
      const start = { position: tile.begin, index: local(index) };
      scanner.scanRuns(start, toExpr(QUARTER), loadPair(operator, outgoing, quartersAt));
    };
    const scanParts = (): void => segments.forEachMember(tile, first, next, scanPart, skipTiny);
    const skipTiny =
      offsets && !reverse
        ? (segment: Variable, begin: Variable, last: Expr): void =>
            when(segment.lt(last), () => scanner.scanTinySegments(offsets, segment, last, begin, tile.end))
        : undefined;
    const scanPart = (part: Part): void => {
      const running = copyOfPair(carries.none);
      when(part.segment.eq(crossing), () => assignPair(running, loadPair(operator, cuts.slot(task), SLOT.state)));
      if (offsets) scanRagged(part, tile, running);
      else scanner.scanNeighbours(cursorOf(part), local(part.end.sub(part.begin)), running, true);
    };
    when(
      cuts.hasNext(task).and(load('i32.load', outgoing, SLOT.isFilled)),
      () => apart('quarters', scanQuarters),
      () => apart('parts', () => inPart(scanParts)),
    );
    if (checksWraps) when(tile.count, () => checkWraps(task, tile));
  });

  return [totals, carry, results];
}

export const lineScan: LineKernel<ScanPlan<unknown>> = {
  longLine: PACE.roundsAnEdge * SHAPES.tileItems,
  kernelFor: ({ kernel }, { checksWraps }) => (checksWraps ? withBound(kernel.wrapping!) : kernel),
  write: writeLineScan,
};
