// A division without the code for extreme operands is wrong for anything but counts.
import { defineOperator } from '@upsweep/core';
import { compileOperator, countingFields, countNodes } from '@upsweep/core/backend';
import { expect, it } from 'vitest';

function dividesOnlyCounts(op) {
  const { operator } = compileOperator(op, 'f32');
  const counts = countNodes(operator.combine, countingFields(operator));
  return operator.combine.nodes.every((node) => node.op !== 'div' || node.args.every((arg) => counts[arg]));
}

/** A weighted mean, but for the parts that are replaced. */
function weighted({
  type = 'f32',
  start = 0,
  weigh = () => 1,
  join = (a, b) => a.add(b),
  divisor = (weight) => weight,
} = {}) {
  return defineOperator({
    name: 'weighted',
    input: 'f32',
    state: { weight: type, mean: 'f32' },
    identity: { weight: start, mean: 0 },
    lift: (x) => ({ weight: weigh(x), mean: x }),
    combine: (l, r) => {
      const weight = join(l.weight, r.weight);
      const share = r.weight.to('f32').div(divisor(weight.to('f32'), l));
      return { weight, mean: l.mean.add(r.mean.sub(l.mean).mul(share)) };
    },
  });
}

const doubled = (x, times) => (times ? doubled(x.add(x), times - 1) : x);

it.each([
  ['a count of all items', weighted()],
  ['a count of some items', weighted({ weigh: (x) => x.gt(0).select(1, 0) })],
  ['a count kept from 0', weighted({ divisor: (weight) => weight.max(1) })],
  ['any unsigned word', weighted({ type: 'u32', weigh: (x) => x.to('u32') })],
  ['a 64-bit count', weighted({ type: 'u64' })],
])('finds %s', (_, op) => expect(dividesOnlyCounts(op)).toBe(true));

it.each([
  ['weights from the data', weighted({ weigh: (x) => x })],
  ['a tiny weight', weighted({ weigh: () => 1e-30 })],
  ['a start other than 0', weighted({ start: 1e30 })],
  ['weights that multiply', weighted({ join: (a, b) => a.mul(b) })],
  ['a signed count, which may wrap', weighted({ type: 'i32' })],
  ['a divisor from another field', weighted({ divisor: (weight, l) => weight.add(l.mean) })],
  ['a divisor that outgrows the range', weighted({ divisor: (weight) => doubled(weight, 100) })],
])('passes over %s', (_, op) => expect(dividesOnlyCounts(op)).toBe(false));
