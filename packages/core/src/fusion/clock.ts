// The arithmetic of windows over time: where one begins, and the cells that it spans.
//
// Time is cut into cells whose length is a power of two, so that an item's cell takes no division and no rounding. A
// cell is no longer than a window, so a window never lies strictly inside one. It is then the end of one cell, a few
// whole ones, and the start of another.
import { bitsOf, type DType, isFloat, rangeOf, widened } from '../base/dtypes';
import { unsignedBits } from '../ir/bits';
import { cast } from '../ir/storage';
import * as t from '../ir/term';
import type { NumberType } from '../ir/types';

export interface Timing {
  readonly dtype: DType;
  /** The length of a window: finite, above 0, and whole for integer times. */
  readonly duration: number | bigint;
  readonly closed: 'right' | 'left' | 'both' | 'neither';
}

type ClockNumber = 'reach' | 'cell';
type Numbers = Readonly<Record<ClockNumber, t.Term>>;

export interface Clock {
  /** It determines the functions. */
  readonly name: string;
  readonly dtype: DType;
  /** What the functions read at run time, as a pass takes it. */
  readonly numbers: Readonly<Record<ClockNumber, number | bigint>>;
  /** Whether a window holds the items of its own time. */
  readonly holdsOwnTime: boolean;
  /** The most whole cells between the first and the last that a window touches. */
  readonly middles: number;
  /** The least time that the window at `time` may hold. It is never above `time`. */
  earliest(time: t.Term, numbers: Pick<Numbers, 'reach'>): t.Term;
  /** Whether two times, of which `later` is not the lower, lie in different cells. */
  areApart(earlier: t.Term, later: t.Term, numbers: Numbers): t.Term;
}

type Arithmetic = Omit<Clock, 'dtype' | 'holdsOwnTime'>;

const unsignedType = (type: NumberType): 'u32' | 'u64' => (bitsOf(type) === 64 ? 'u64' : 'u32');
const bitsIn = (x: t.Term): t.Term => t.bitcast(x, unsignedType(x.type as NumberType));

function integerClock(type: NumberType, window: bigint, holdsStart: boolean, holdsOwnTime: boolean): Arithmetic {
  const [word, width] = [unsignedType(type), bitsOf(type)];
  const asWord = (value: bigint): number | bigint => (width === 64 ? value : Number(value));
  const wanted = window - BigInt(!holdsStart);
  const reach = wanted >> BigInt(width) ? 2n ** BigInt(width) - 1n : wanted;
  const cell = Math.min((reach + BigInt(holdsOwnTime)).toString(2).length, width) - 1;
  return {
    name: 'whole',
    numbers: { reach: asWord(reach), cell: asWord(BigInt(cell)) },
    middles: 1,
    earliest(time, numbers) {
      const aboveLowest = t.bitcast(t.sub(time, rangeOf(type)[0]), word);
      return t.sub(time, t.bitcast(t.min(numbers.reach, aboveLowest), type));
    },
    areApart: (earlier, later, numbers) => t.ne(t.shr(t.xor(bitsIn(earlier), bitsIn(later)), numbers.cell), 0),
  };
}

/** The difference of two `f64`, with its last bit set if it is inexact. Rounding it again is then like rounding once. */
function oddDifference(a: t.Term, b: t.Term): t.Term {
  const difference = t.sub(a, b);
  const part = t.sub(difference, a);
  const error = t.sub(t.sub(a, t.sub(difference, part)), t.add(b, part));
  const [isUnder, isOver, isPositive] = [t.gt(error, 0), t.lt(error, 0), t.gt(difference, 0)];
  const bits = bitsIn(difference);
  const truncated = t.select(t.select(isPositive, isOver, isUnder), t.sub(bits, 1), bits);
  return t.bitcast(t.select(t.or(isUnder, isOver), t.or(truncated, 1), bits), 'f64');
}

/** The next float up. */
function successor(x: t.Term): t.Term {
  const bits = bitsIn(x);
  return t.bitcast(t.select(t.eq(x, 0), 1, t.select(t.gt(x, 0), t.add(bits, 1), t.sub(bits, 1))), x.type as NumberType);
}

/** A window is this many cells long, or up to twice that. The slack absorbs the rounding of its start. */
const CELLS_A_WINDOW = 1.25;

function floatClock(dtype: DType, window: number, holdsStart: boolean): Arithmetic {
  const type = widened(dtype);
  const [fractionBits, bias] = type === 'f64' ? [52, 1023] : [23, 127];
  const isNative = dtype === 'f64' || (dtype === 'f32' && Math.fround(window) === window);
  // The exponent field at which the last bit of a float is worth one cell.
  const cell = Math.max(Math.floor(Math.log2(window / CELLS_A_WINDOW)) + bias + fractionBits, 0);

  /** Its magnitude without the bits below a cell. Cells include their lower end, on either side of 0. */
  function cellOf(time: t.Term, numbers: Numbers): t.Term {
    const bits = t.shr(t.shl(bitsIn(time), 1), 1);
    const magnitude = t.select(t.lt(time, 0), t.sub(bits, 1), bits);
    const dropped = t.sub(numbers.cell, t.min(t.max(t.shr(magnitude, fractionBits), 1), numbers.cell));
    return t.select(t.gt(dropped, fractionBits), 0, t.shl(t.shr(magnitude, dropped), dropped));
  }

  return {
    name: `${isNative} ${holdsStart}`,
    numbers: { reach: unsignedBits(isNative ? type : 'f64', window), cell: type === 'f64' ? BigInt(cell) : cell },
    middles: 2,
    earliest(time, { reach }) {
      const start = isNative
        ? t.sub(time, t.bitcast(reach, type))
        : cast(oddDifference(t.convert(time, 'f64'), t.bitcast(reach, 'f64')), dtype).value;
      const earliest = holdsStart ? start : successor(start);
      return t.select(t.lt(earliest, time), earliest, time);
    },
    areApart(earlier, later, numbers) {
      const isInfinite = t.or(t.eq(earlier, -Infinity), t.eq(later, Infinity));
      const crossesZero = t.and(t.lt(earlier, 0), t.ge(later, 0));
      const differ = t.ne(cellOf(earlier, numbers), cellOf(later, numbers));
      return t.and(t.ne(earlier, later), t.or(t.or(isInfinite, crossesZero), differ));
    },
  };
}

export function clockFor({ dtype, duration: window, closed }: Timing): Clock {
  const [holdsStart, holdsOwnTime] = [closed === 'left' || closed === 'both', closed === 'right' || closed === 'both'];
  const arithmetic = isFloat(dtype)
    ? floatClock(dtype, Number(window), holdsStart)
    : integerClock(widened(dtype), BigInt(window), holdsStart, holdsOwnTime);
  return { ...arithmetic, name: `${dtype} ${arithmetic.name} ${holdsOwnTime}`, dtype, holdsOwnTime };
}
