import { defineOperator, ops } from '@upsweep/core';
import { compileOperator, roundingGroups } from '@upsweep/core/backend';
import { expect, it } from 'vitest';

const groupsOf = (op, dtype) => roundingGroups(compileOperator(op, dtype).operator);

it('finds none where any grouping gives the same bits', () => {
  expect([groupsOf(ops.sum(), 'i32'), groupsOf(ops.max(), 'f32'), groupsOf(ops.argmin(), 'f64')]).toEqual([[], [], []]);
});

it('parts the fields that share only a constant, and joins those that read one another', () => {
  const op = defineOperator({
    name: 'several',
    input: 'f32',
    state: { total: 'f32', top: 'f32', scale: 'f32', value: 'f32', half: 'f32', seen: 'u32' },
    identity: { total: 0, top: -Infinity, scale: 1, value: 0, half: 1, seen: 0 },
    lift: (x) => ({ total: x, top: x, scale: x, value: x, half: x, seen: 1 }),
    combine: (l, r) => ({
      total: l.total.add(r.total),
      top: l.top.max(r.top),
      scale: l.scale.mul(r.scale).max(0),
      value: l.value.mul(r.scale).add(r.value),
      half: l.half.mul(r.half).max(0),
      seen: l.seen.add(r.seen),
    }),
  });
  expect(groupsOf(op)).toEqual([
    { fields: [0], isSum: true },
    { fields: [2, 3], isSum: false },
    { fields: [4], isSum: false },
  ]);
});
