// Sums, running sums and shifts by group, and histograms. The items of a group or a bin are a range of ranks.
import { ops } from '@upsweep/core';
import { sumTolerance } from '../../base/dtypes';
import { Keys, WEIGHT_PERIOD } from '../columns/keys';
import { type Call, exactly, type Layout } from '../task';

/** The sum of the weights of the first `count` ranks. */
function weightOfFirst(count: number): number {
  const upTo = (end: number): number => (end * (end - 1)) / 2 / 1024;
  return Math.floor(count / WEIGHT_PERIOD) * upTo(WEIGHT_PERIOD) + upTo(count % WEIGHT_PERIOD);
}

export function groupSums({ task, dtype, length }: Layout): Call {
  const pattern = task.groups!;
  const groups = new Keys('u32', length, pattern, 'level');
  const sumOf = (group: number): number => weightOfFirst(groups.below(group + 1)) - weightOfFirst(groups.below(group));
  const op = ops.sum();
  return {
    inputs: { x: new Keys(dtype, length, pattern, 'weight'), groups },
    arguments: (arrays) => [arrays.x, op, { groups: arrays.groups }],
    cost: 1024,
    outputs: [{ ...exactly(dtype, pattern.levels, sumOf), tolerance: sumTolerance(dtype) }],
  };
}

/** A running sum, or a shift by one item with a fill of 0. The reference takes all the items in turn. */
export function groupSeries({ task, dtype, length }: Layout): Call {
  const pattern = task.groups!;
  const [x, groups] = [new Keys(dtype, length, pattern, 'weight'), new Keys('u32', length, pattern, 'level')];
  const isShift = task.primitive === 'shift';
  const held = new Float64Array(pattern.levels);
  const resultOf = (_: number, k: number): number => {
    const [group, item] = [groups.at(k), x.at(k)];
    const before = held[group]!;
    held[group] = isShift ? item : before + item;
    return isShift ? before : before + item;
  };
  let results: Float64Array | undefined;
  const expected = (k: number): number => (results ??= new Float64Array(length).map(resultOf))[k]!;
  const operand = isShift ? 1 : ops.sum();
  return {
    inputs: { x, groups },
    arguments: (arrays) => [arrays.x, operand, { groups: arrays.groups, groupCount: pattern.levels, fill: 0 }],
    cost: 8,
    outputs: [{ ...exactly(dtype, length, expected), tolerance: isShift ? 0 : sumTolerance(dtype) }],
  };
}

export function histogram({ task, dtype, length }: Layout): Call {
  const x = new Keys(dtype, length, task.keys ?? {});
  const bins = task.bins!;
  return {
    inputs: { x },
    arguments: (arrays) => [arrays.x, { bins, range: [0, 1] }],
    cost: 1024,
    outputs: [exactly('u32', bins, (bin) => x.below((bin + 1) / bins) - x.below(bin / bins))],
  };
}
