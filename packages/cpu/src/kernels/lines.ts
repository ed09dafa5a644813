// Reduce and scan where a line's items are neighbours: flat data, rows and ragged segments.
// The items are cut into equal tiles wherever the lines end. At most one line crosses each cut, so:
//   totals:  each tile totals its part of the line that goes on into the next tile;
//   carry:   one thread adds those up for each line, which gives what crosses each cut;
//   results: each tile works through its lines, the first with what crossed.
// A scan also keeps the totals of the quarters of a tile that its line fills, so that the lanes can take one each.
import {
  assign,
  assignLane,
  copyOf,
  flipped,
  type FoldPlan,
  loadState,
  operatorOf,
  packBytes,
  push,
  stackBytes,
  type State,
  storeState,
} from '../codegen/operator';
import { LANES } from '../codegen/simd/pack';
import { columnsOf, phase, readSizes, sharedScratch, slotOf, type Tile, tileOf } from '../codegen/tasks';
import { type Expr, forRange, type Func, load, local, store, toExpr, when } from '../codegen/wasm/code';
import { SHAPES } from '../tuning';
import { lastOf, scanNeighbours, scanPack, scanRuns } from './parts/scans';
import { clamp, type Part, Segments, type SegmentSizes } from './parts/segments';
import { Walk } from './parts/walk';

/**
 * A slot holds the line that crosses a cut, how many cuts that line has crossed so far, and its state. In a scan it
 * also says whether the line fills the tile before the cut, and then ends in the scanned totals of the quarters.
 */
const SLOT = { line: 0, crossings: 4, isFilled: 8, state: 16 };
const QUARTER = SHAPES.tileItems / LANES;

export const slotBytesOf = ({ kind, kernel }: FoldPlan): number =>
  SLOT.state + packBytes(kernel) * (kind === 'scan' ? 2 : 1);
export const carryStackBytes = (bytes: number): number => stackBytes(bytes, 2 ** 32 / SHAPES.tileItems);

export function writeLines(plan: FoldPlan, values: SegmentSizes): Func[] {
  const sizes = readSizes(values);
  const { inputs, outputs, extra } = columnsOf(plan.kernel);
  const operator = operatorOf(plan.kernel, outputs);
  const isRagged = plan.geometry.kind === 'segments';
  const reverse = plan.kind === 'scan' && plan.reverse;
  const direction = { backward: reverse, exclusive: plan.kind === 'scan' && plan.exclusive };
  const segments = new Segments(sizes, isRagged ? extra : undefined);
  const walk = new Walk(operator, inputs);
  const totalWalk = reverse ? new Walk(flipped(operator), inputs) : walk;

  const lastTask = sizes.length.excessOver(1).div(SHAPES.tileItems);
  const tileFor = (task: Expr): Tile => tileOf(reverse ? lastTask.sub(task) : task, sizes.length);
  const slot = (task: Expr): Expr => local(slotOf(task, slotBytesOf(plan), carryStackBytes(operator.bytes)));
  const totalOf = ({ origin, begin, end }: Part): State =>
    totalWalk.total({ position: begin, index: begin.sub(origin) }, local(end.sub(begin)));

  const totals = phase('totals', (task) =>
    when(task.lt(lastTask), () => {
      const tile = tileFor(task);
      const line = segments.at(reverse ? tile.begin : tile.end);
      const outgoing = slot(task.add(1));
      store('i32.store', outgoing, line, SLOT.line);
      const part = segments.partOf(line, tile);
      const storeTotal = (): void => storeState(outgoing, totalOf(part), SLOT.state);
      if (plan.kind === 'reduce') return storeTotal();

      const isFilled = local(part.end.sub(part.begin).eq(SHAPES.tileItems));
      store('i32.store', outgoing, isFilled, SLOT.isFilled);
      const storeQuarters = (): void => {
        const quarters = copyOf(operator.identity);
        forRange(0, LANES, 1, (lane) => {
          const begin = local(tile.begin.add(lane.mul(QUARTER)));
          assignLane(quarters, lane, totalOf({ ...part, begin, end: begin.add(QUARTER) }));
        });
        const upToQuarter = scanPack(operator, quarters, reverse);
        storeState(outgoing, lastOf(upToQuarter, reverse), SLOT.state);
        storeState(outgoing, upToQuarter, SLOT.state + operator.bytes);
      };
      when(isFilled, storeQuarters, storeTotal);
    }),
  );

  const carry = phase('carry', (task) =>
    when(task.lt(lastTask), () => {
      const [incoming, outgoing] = [slot(task), slot(task.add(1))];
      const goesOn = task.gt(0).and(load('i32.load', incoming, SLOT.line).eq(load('i32.load', outgoing, SLOT.line)));
      const crossings = local(goesOn.select(load('i32.load', incoming, SLOT.crossings), 0));
      const total = push(operator, sharedScratch, crossings, loadState(operator, outgoing, SLOT.state));
      storeState(outgoing, total, SLOT.state);
      store('i32.store', outgoing, crossings.add(1), SLOT.crossings);
    }),
  );

  const fill = (begin: Expr, end: Expr, state: State): void =>
    forRange(0, end.sub(begin), LANES, (offset) =>
      operator.output(begin.add(offset), state, end.sub(begin).sub(offset)),
    );

  /** Absent items, before or after the offsets, repeat the running total. */
  const scanPart = ({ segment, origin, begin, end }: Part, running: State): void => {
    const from = isRagged ? clamp(origin, begin, end) : begin;
    const to = isRagged ? clamp(segments.offsetOf(segment.add(1)), from, end) : end;
    const [fillHead, fillTail] = [() => fill(begin, from, running), () => fill(to, end, running)];
    if (isRagged) (reverse ? fillTail : fillHead)();
    const start = { position: from, index: from.sub(origin) };
    scanNeighbours(walk, start, local(to.sub(from)), running, direction);
    if (isRagged) (reverse ? fillHead : fillTail)();
  };

  const results = phase('results', (task) => {
    const tile = tileFor(task);
    const [first, next] = segments.around(tile);
    const crossing = local(task.select(reverse ? next : first, -1));
    const crossed = (): State => loadState(operator, slot(task), SLOT.state);
    if (plan.kind === 'reduce') {
      return segments.forEachPresent(tile, first, next, (part) => {
        const total = totalOf(part);
        when(part.segment.eq(crossing), () => assign(total, operator.combine(crossed(), total)));
        operator.output(part.segment, total, 1);
      });
    }
    segments.forEachMember(tile, first, next, (part) => {
      const carried = copyOf(operator.identity);
      when(part.segment.eq(crossing), () => assign(carried, crossed()));
      const outgoing = slot(task.add(1));
      const isOutgoing = task.lt(lastTask).and(load('i32.load', outgoing, SLOT.line).eq(part.segment));
      const scanQuarters = (): void => {
        const start = { position: tile.begin, index: tile.begin.sub(part.origin) };
        const upToQuarter = loadState(operator, outgoing, SLOT.state + operator.bytes);
        scanRuns(walk, start, toExpr(QUARTER), [carried, upToQuarter], { ...direction, isLong: true });
      };
      when(isOutgoing.and(load('i32.load', outgoing, SLOT.isFilled)), scanQuarters, () => scanPart(part, carried));
    });
  });

  return [totals, carry, results];
}
