// Binary search, unrolled since the IR has no loops, and needles brought exactly into a haystack's type.
import { bitsOf, isFloat, rangeOf } from '../base/dtypes';
import * as t from '../ir/term';
import type { NumberType } from '../ir/types';

/** How many bits the numbers from 0 to `highest` need. */
export function bitsNeeded(highest: number): number {
  return 32 - Math.clz32(highest);
}

/** Enough steps to search `length` items. It is rounded up, so that a few kernels serve all lengths. */
export function searchSteps(length: number): number {
  return Math.ceil(bitsNeeded(length) / 4) * 4;
}

/** How many places from 0 on pass, up to `2 ** steps - 1`, given that none passes after one that fails. */
export function countWhile(steps: number, passes: (place: t.Term) => t.Term): t.Term {
  let count = t.constant('u32', 0);
  for (let step = 2 ** (steps - 1); step >= 1; step /= 2) {
    count = t.select(passes(t.add(count, step - 1)), t.add(count, step), count);
  }
  return count;
}

interface Neighbour {
  /** No value of its type lies between it and the needle. */
  readonly near: t.Term;
  readonly isBelow: t.Term;
  readonly isAbove: t.Term;
}

/** The least power of two above an integer type, which floats hold exactly where they cannot hold its highest value. */
const limitOf = (integer: NumberType): number => Number(BigInt(rangeOf(integer)[1]) + 1n);

function neighbourOf(needle: t.Term, type: NumberType): Neighbour {
  const own = needle.type as NumberType;
  let clamped = needle;
  if (!isFloat(own) && !isFloat(type)) {
    const [[lowest, highest], [ownLowest, ownHighest]] = [rangeOf(type), rangeOf(own)];
    if (lowest > ownLowest) clamped = t.max(clamped, typeof ownLowest === 'number' ? Number(lowest) : lowest);
    if (highest < ownHighest) clamped = t.min(clamped, typeof ownLowest === 'number' ? Number(highest) : highest);
  }
  const near = t.convert(clamped, type);
  const back = t.convert(near, own);
  let [isBelow, isAbove] = [t.lt(back, needle), t.gt(back, needle)];
  if (isFloat(own) && !isFloat(type)) isBelow = t.or(isBelow, t.ge(needle, limitOf(type)));
  if (isFloat(type) && !isFloat(own)) isAbove = t.or(isAbove, t.ge(near, limitOf(own)));
  return { near, isBelow, isAbove };
}

function previous(x: t.Term): t.Term {
  const type = x.type as NumberType;
  if (!isFloat(type)) return t.sub(x, 1);
  const bits = t.bitcast(x, type === 'f32' ? 'u32' : 'u64');
  const negated = t.or(bits, 2 ** (bitsOf(type) - 1));
  return t.bitcast(t.select(t.gt(x, 0), t.sub(bits, 1), t.add(negated, 1)), type);
}

/**
 * How many of `length` sorted items lie below `needle` or, if `right`, not above it. NaN is above all.
 * The needle becomes the greatest value of the items' type that counts, which leaves one plain comparison a step.
 */
export function searchTerm(
  itemAt: (place: t.Term) => t.Term,
  { type, length, steps }: { type: NumberType; length: t.Term; steps: number },
  needle: t.Term,
  right: boolean,
): t.Term {
  const [lowest, highest] = rangeOf(type);
  const { near, isBelow, isAbove } = neighbourOf(needle, type);
  const counts = right ? t.not(isAbove) : isBelow;
  const isNaN = isFloat(needle.type) ? t.isNaN(needle) : t.constant('bool', false);
  const greatest = t.select(isNaN, highest, t.select(counts, near, previous(near)));
  const found = t.min(
    countWhile(steps, (place) => t.le(itemAt(place), greatest)),
    length,
  );
  const ofNumber = t.select(t.or(counts, t.ne(near, lowest)), found, 0);
  return t.select(isNaN, right ? length : found, ofNumber);
}
