// The playground's check accepts right results, and notices wrong ones.
import { expect, it } from 'vitest';
import { check } from '../src/playground/check';

const items = Float32Array.of(3, NaN, -4, 7);
const groups = { ids: Uint32Array.of(0, 1, 1, 0), labels: ['a', 'b'] };
const time = { items: Float64Array.of(0, 1, 2, 2) };

it.each([
  ['reduce', 'mean', [2], {}],
  ['reduce', 'norm', [Math.sqrt(74)], {}],
  ['reduce', 'median', [3], {}],
  ['reduce', 'sum', [10, -4], { groups }],
  ['scan', 'sum', [3, 3, -1, 6], {}],
  ['scan', 'sum', [3, 0, -4, 10], { groups }],
  ['scan', 'std', [NaN, NaN, Math.sqrt(24.5), Math.sqrt(31)], {}],
  ['scan', 'median', [3, 3, -0.5, 3], {}],
  ['pool', 'max', [3, 3, -4, 7], {}],
  ['pool', 'min', [3, NaN, -4, 3], { groups }],
  ['pool', 'sum', [3, 3, 3, 3], { time }],
  ['vote.count', 'sum', [2], {}],
  ['compact', 'sum', [3, 7], {}],
  ['sort', 'sum', [-4, 3, 7, NaN], {}],
  ['topK', 'sum', [7, 3], {}],
  ['histogram', 'sum', [1, 2], {}],
])('%s of %s gives %j', (primitive, operator, right, more) => {
  const wish = { primitive, operator, window: 2, count: 2, limit: 0 };
  const edges = primitive === 'histogram' ? Float64Array.of(-4, 3, 7) : undefined;
  const passes = (values: number[]): boolean => check({ items, ...more }, wish, { values, edges }).agrees;
  expect(passes(right)).toBe(true);
  expect(passes(right.slice(0, -1))).toBe(false);
  right.forEach((value, i) => expect(passes(right.with(i, (value || 0) + 0.01))).toBe(false));
});
