// Which items belong together under `groups`, and in windows over time or within segments. All by brute force.
import { type Column, isBig, isFloat, nearest, NO_INDEX, type Value, valuesOf } from '../support/dtypes';
import { type Layout, type PoolOptions, windowsOf } from './geometry';

export interface PartOptions extends Layout, PoolOptions {
  readonly groups?: Column;
  readonly groupCount?: number;
  readonly by?: Column;
  /** With `by`, it stands for `window`. */
  readonly duration?: Value;
  readonly closed?: 'right' | 'left' | 'both' | 'neither';
  readonly at?: Column;
}

/** A group, a segment, or all of flat data. An item's index is its position less `base`. */
export interface Part {
  readonly positions: readonly number[];
  readonly base: number;
}

export function partsOf({ groups, groupCount, offsets }: PartOptions, length: number): Part[] {
  const between = (base: number, end: number): Part => ({
    base,
    positions: Array.from({ length: end - base }, (_, k) => base + k),
  });
  if (offsets) return Array.from(offsets.subarray(1), (end, segment) => between(offsets[segment]!, end));
  if (!groups) return [between(0, length)];
  const numbers = Array.from(groups.items, (group) => (group === NO_INDEX ? -1 : (group as number)));
  const count = groupCount ?? numbers.reduce((most, group) => Math.max(most, group + 1), 0);
  const lists = Array.from({ length: count }, (): number[] => []);
  numbers.forEach((group, position) => lists[group]?.push(position));
  return lists.map((positions) => ({ positions, base: 0 }));
}

/** Gives the positions of a part that the window of its `k`th item, or of the `k`th time of `at`, holds. */
export function windowFinder(options: PartOptions): (part: Part, k: number) => number[] {
  const { by, at, duration, closed = 'right' } = options;
  if (!by) {
    const { size, dilation, before } = windowsOf(options, 0);
    return ({ positions }, k) => {
      const isTap = (other: number): boolean => {
        const tap = (other - k + before) / dilation;
        return Number.isInteger(tap) && tap >= 0 && tap < size;
      };
      return positions.filter((_, other) => isTap(other));
    };
  }
  const [times, asked] = [valuesOf(by), at && valuesOf(at)];
  const [holdsStart, holdsEnd] = [closed === 'left' || closed === 'both', closed === 'right' || closed === 'both'];
  const startOf = (time: Value): Value => {
    if (isFloat(by.dtype)) return nearest(by.dtype, Number(time) - Number(duration));
    return isBig(by.dtype) ? BigInt(time) - BigInt(duration!) : Number(time) - Number(duration);
  };
  return ({ positions }, k) => {
    const end = asked ? asked[k]! : times[positions[k]!]!;
    const start = startOf(end);
    return positions.filter((position) => {
      const time = times[position]!;
      return time === end ? holdsEnd : time < end && (time > start || (holdsStart && time === start));
    });
  };
}
