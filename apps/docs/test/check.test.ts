// The playground's check accepts right results, and notices wrong ones.
import { expect, it } from 'vitest';
import { check } from '../src/playground/check';
import type { Settings } from '../src/playground/messages';

const ITEMS = Float32Array.of(3, NaN, -4, 7);
const LIMIT = 0;

it.each<[Settings['primitive'], Settings['operator'], number[]]>([
  ['reduce', 'mean', [2]],
  ['reduce', 'norm', [Math.sqrt(74)]],
  ['scan', 'sum', [3, 3, -1, 6]],
  ['scan', 'std', [NaN, NaN, Math.sqrt(24.5), Math.sqrt(31)]],
  ['pool', 'max', [3, 3, -4, 7]],
  ['pool', 'min', [3, 3, -4, -4]],
  ['vote.count', 'sum', [2]],
  ['compact', 'sum', [3, 7]],
])('%s of %s', (primitive, operator, right) => {
  const settings: Settings = { backend: 'cpu', primitive, operator, window: 2, level: 0 };
  const passes = (result: number[]): boolean => check(ITEMS, result, settings, LIMIT).agrees;
  expect(passes(right)).toBe(true);
  expect(passes(right.slice(0, -1))).toBe(false);
  right.forEach((value, i) => expect(passes(right.with(i, (value || 0) + 0.01))).toBe(false));
});
