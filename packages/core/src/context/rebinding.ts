// Reads the pairs of `step.rebind`, and says where each view goes.
import { itemBytes } from '../base/dtypes';
import { invalid, readingArguments, show } from '../base/errors';
import { byteRange, type Column, overlap } from '../execute/column';
import { type Operand, SCALAR } from '../session/call';
import { DeviceArray } from '../session/device-array';
import type { Session } from '../session/session';

interface Pair {
  readonly what: string;
  readonly from: Column;
  readonly to: Column;
  readonly target: DeviceArray;
}

function checkPair(session: Session, pair: unknown, what: string): Pair {
  if (!Array.isArray(pair) || pair.length !== 2 || !pair.every((array) => array instanceof DeviceArray))
    throw invalid(`${what} of rebind must be two device arrays, as in rebind([[from, to]]), but is ${show(pair)}.`);
  const [source, target] = pair as [DeviceArray, DeviceArray];
  const [from, to] = [source.placeIn(session, `${what}[0]`), target.columnFor(session, `${what}[1]`)];
  if (source.dtype !== target.dtype || from.length !== to.length) {
    throw invalid(
      `${what} of rebind has ${from.length} items of ${source.dtype} and ${to.length} of ${target.dtype}. They must match.`,
    );
  }
  if (from.stride !== to.stride)
    throw invalid(`The arrays of ${what} of rebind must be fields of records of one stride.`);
  return { what, from, to, target };
}

/** Whether a view starts at an item of `whole`, and ends within it. */
function liesIn(view: Column, whole: Column): boolean {
  const [inner, outer] = [byteRange(view), byteRange(whole)];
  const start = inner.start - outer.start;
  if (view.buffer !== whole.buffer || !view.length || start < 0 || start + inner.bytes > outer.bytes) return false;
  return !whole.stride || start % (whole.stride * itemBytes(whole.storage)) === 0;
}

function move(view: Column, { what, from, to }: Pair): Column {
  const offset = view.offset + (byteRange(to).start - byteRange(from).start) / itemBytes(view.storage);
  if (Number.isInteger(offset)) return { ...view, buffer: to.buffer, offset };
  throw invalid(
    `${what}[1] of rebind starts at a byte where the step's items of ${view.storage} would not be aligned.`,
  );
}

function rebindOperand(operand: Operand, pairs: readonly Pair[]): Operand {
  const { column, what, dtype } = operand;
  const pair = pairs.find(({ from }) => overlap(column, from) !== 'none');
  if (!pair) return operand;
  const isWhole = liesIn(column, pair.from) && (!pair.from.stride || column.stride || column.length === 1);
  if (!isWhole)
    throw invalid(`${pair.what}[0] of rebind covers only a part of ${what}. Name an array that holds it all.`);
  const moved = move(column, pair);
  return { ...operand, column: moved, array: pair.target.over(moved, dtype) };
}

/** A step's kernels were chosen for arrays that lie apart, or in place, so these must stay so. */
function checkOverlaps(before: readonly Operand[], after: readonly Operand[]): void {
  after.forEach((written, at) => {
    if (!written.written) return;
    const other = after.find(
      ({ column, what }, otherAt) =>
        what !== SCALAR && overlap(written.column, column) !== overlap(before[at]!.column, before[otherAt]!.column),
    );
    if (!other) return;
    throw invalid(
      `After this rebind, ${written.what} would overlap ${other.what}. To swap two arrays, pass [[a, b], [b, a]].`,
    );
  });
}

export function readRebinding(
  session: Session,
  operands: readonly Operand[],
  given: unknown,
): { moved(view: Column): Column; rebound: Operand[] } {
  return readingArguments('rebind', () => {
    if (!Array.isArray(given)) throw invalid(`rebind takes a list of [from, to] pairs, but got ${show(given)}.`);
    const pairs = Array.from(given, (pair, at) => checkPair(session, pair, `pairs[${at}]`));
    for (const pair of pairs) {
      const twin = pairs.find((other) => other !== pair && overlap(other.from, pair.from) !== 'none');
      if (twin) throw invalid(`${pair.what}[0] of rebind overlaps ${twin.what}[0]. Name each array once.`);
    }
    const rebound = operands.map((operand) => rebindOperand(operand, pairs));
    checkOverlaps(operands, rebound);
    const moved = (view: Column): Column => {
      const pair = pairs.find(({ from }) => liesIn(view, from));
      return pair ? move(view, pair) : view;
    };
    return { moved, rebound };
  });
}
