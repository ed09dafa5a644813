// Windows of so many items that stop at the ends of a segment, on one piece. Dilated ones are windows on strands: every
// `dilation`th item, put side by side.
import type { Work } from '../../base/work';
import { bitsNeeded } from '../../fusion/search';
import * as t from '../../ir/term';
import { type Column, sliceAll, type Task } from '../column';
import { inOrder } from '../groups/by-sorting';
import { launch } from '../launch';
import { divide } from '../lines';
import { fillPositions, newColumn } from '../moves';
import { mapPass } from '../pass';
import type { Runner } from '../runner';
import { placeInStrands, placeOfStrandItem, strandsOf } from '../strands';
import { foldRanges } from './cells';
import type { CountWindows, Piece, Ranges } from './series';
import { timePool } from './times';

function* findRanges(runner: Runner, piece: Piece, { size, dilation, before }: CountWindows): Work<Ranges> {
  const { length } = piece.outputs[0]!;
  const ranges = (yield* runner.scratch(['u32', 'u32'], length)) as [Column, Column];
  // The window has `upTo` items that are not after the result's own, and the last of those lies `lag` before it.
  const upTo = Math.floor(before / dilation) + 1;
  const shape = { first: piece.first, lag: before % dilation, upTo, beyond: size - upTo };
  const pass = {
    name: `count ranges ${dilation > 1}`,
    inputs: sliceAll(piece.lines!, piece.first, length),
    outputs: ranges,
    numbers: { ...strandsOf(piece.inputs[0]!.length, dilation), ...shape },
  };
  yield* mapPass(runner, pass, ({ at, items: [lineBegin, lineEnd], numbers }) => {
    const own = t.add(at, numbers.first);
    const lead = t.sub(numbers.dilation, numbers.lag);
    const taps = (room: t.Term, nearest: t.Term, most: t.Term): t.Term => {
      const further = dilation > 1 ? divide(t.sub(room, nearest), numbers.dilation)[0] : t.sub(room, nearest);
      return t.select(t.and(t.lt(own, lineEnd!), t.ge(room, nearest)), t.min(t.add(further, 1), most), 0);
    };
    const back = taps(t.sub(own, lineBegin!), numbers.lag, numbers.upTo);
    const ahead = taps(t.sub(t.sub(lineEnd!, own), 1), lead, numbers.beyond);
    const start = t.sub(t.add(own, lead), t.mul(back, numbers.dilation));
    const begin = t.min(dilation > 1 ? placeInStrands(start, numbers) : start, numbers.length);
    return [begin, t.min(t.add(begin, t.add(back, ahead)), numbers.length)];
  });
  return ranges;
}

function markStarts(runner: Runner, { lines }: Piece, { size, dilation }: CountWindows, starts: Column): Work {
  const numbers = { ...strandsOf(starts.length - 1, dilation), inCell: 2 ** (bitsNeeded(size) - 1) - 1 };
  const pass = { name: `count cells ${dilation > 1}`, tables: [lines![0]], outputs: [starts], numbers };
  return mapPass(runner, pass, ({ at, tables: [lineBegin], numbers }) => {
    const own = dilation > 1 ? placeOfStrandItem(at, numbers) : at;
    const startsLine = t.lt(t.sub(own, lineBegin!(own)), numbers.dilation);
    return [t.flag(t.or(t.or(startsLine, t.eq(at, numbers.length)), t.eq(t.and(at, numbers.inCell), 0)))];
  });
}

function* inStrands(runner: Runner, columns: readonly Column[], dilation: number): Work<Column[]> {
  const order = yield* newColumn(runner, 'u32', columns[0]!.length);
  const pass = { name: 'order of strands', outputs: [order], numbers: strandsOf(order.length, dilation) };
  yield* mapPass(runner, pass, ({ at, numbers }) => [placeOfStrandItem(at, numbers)]);
  return yield* inOrder(runner, columns, order);
}

/** A causal window is one over time, where each item's time is its position. */
function* triedAsTime(runner: Runner, piece: Piece, { size, dilation, before }: CountWindows): Work<boolean> {
  if (dilation > 1 || before !== size - 1) return false;
  const over = (by: Column): Task | undefined =>
    timePool(runner, piece, { by, at: undefined, dtype: 'u32', duration: size, closed: 'right' });
  // Any column of their shape will do to ask the backend.
  if (!over(piece.lines![0])) return false;
  const positions = yield* newColumn(runner, 'u32', piece.inputs[0]!.length);
  yield* fillPositions(runner, positions);
  yield* launch(runner, over(positions)!);
  return true;
}

/** With a dilation, the kernel must take bytes in the place of bits. */
export function* poolOverCounts(runner: Runner, piece: Piece, windows: CountWindows): Work {
  if (yield* triedAsTime(runner, piece, windows)) return;
  const inputs = windows.dilation > 1 ? yield* inStrands(runner, piece.inputs, windows.dilation) : piece.inputs;
  yield* foldRanges(runner, { ...piece, inputs }, yield* findRanges(runner, piece, windows), {
    middles: 1,
    activeItems: windows.dilation > 1 ? undefined : piece.activeLength,
    widest: Math.min(windows.size, inputs[0]!.length),
    markStarts: (starts) => markStarts(runner, piece, windows, starts),
  });
}
