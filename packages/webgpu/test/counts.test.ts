// A division without the code for extreme operands is wrong for anything but counts.
import { defineOperator, ops } from '@upsweep/core';
import { compileOperator } from '@upsweep/core/backend';
import { expect, it } from 'vitest';
import { dividesOnlyCounts } from '../src/codegen/counts';

const verdict = (op) => dividesOnlyCounts(compileOperator(op, 'f32').operator);

/** A weighted mean, but for the parts that are replaced. */
function weighted({ start = 0, weigh = () => 1, join = (a, b) => a.add(b), divisor = (weight) => weight } = {}) {
  return defineOperator({
    name: 'weighted',
    input: 'f32',
    state: { weight: 'f32', mean: 'f32' },
    identity: { weight: start, mean: 0 },
    lift: (x) => ({ weight: weigh(x), mean: x }),
    combine: (l, r) => {
      const weight = join(l.weight, r.weight);
      return { weight, mean: l.mean.add(r.mean.sub(l.mean).mul(r.weight.div(divisor(weight, l)))) };
    },
  });
}

const doubled = (x, times) => (times ? doubled(x.add(x), times - 1) : x);

it.each([
  ['the variance', ops.variance()],
  ['a count of all items', weighted()],
  ['a count of some items', weighted({ weigh: (x) => x.gt(0).select(1, 0) })],
])('finds %s', (_, op) => expect(verdict(op)).toBe(true));

it.each([
  ['weights from the data', weighted({ weigh: (x) => x })],
  ['a tiny weight', weighted({ weigh: () => 1e-30 })],
  ['a start other than 0', weighted({ start: 1e30 })],
  ['weights that multiply', weighted({ join: (a, b) => a.mul(b) })],
  ['a divisor from another field', weighted({ divisor: (weight, l) => weight.add(l.mean) })],
  ['a divisor that outgrows the range', weighted({ divisor: (weight) => doubled(weight, 100) })],
])('passes over %s', (_, op) => expect(verdict(op)).toBe(false));
