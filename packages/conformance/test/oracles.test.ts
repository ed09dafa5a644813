// The oracles that do their own arithmetic, against the engine's.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { exactSum, roundOnce } from '../src/oracles/exact';
import { Spread } from '../src/oracles/spreads';

const seeded = { seed: 1, numRuns: 2000 };

it('rounds an integer as Number does', () => {
  fc.assert(
    fc.property(fc.bigInt(), (whole) => roundOnce('f64', whole) === Number(whole)),
    seeded,
  );
});

it('adds two floats as the hardware does', () => {
  const [double, single] = [fc.double({ noNaN: true }), fc.float({ noNaN: true })];
  const same = (a: number, b: number): boolean => a === b || Object.is(a, b);
  fc.assert(
    fc.property(double, double, (a, b) => same(exactSum('f64', [a, b]), a + b)),
    seeded,
  );
  fc.assert(
    fc.property(single, single, (a, b) => same(exactSum('f32', [a, b]), Math.fround(a + b))),
    seeded,
  );
});

it('keeps the variance of items far from 0', () => {
  const spread = new Spread('f64', 1, true);
  for (const step of [1, 2, 3, 4, 5]) spread.add(1e12 + step / 4);
  expect(spread.value()).toBeCloseTo(2.5 / 16, 6);
});
