// The short example of each primitive, against plain loops.
import type { Context } from '@upsweep/core';
import { expect, it } from 'vitest';
import { meanAbsoluteError, speeds } from '../src/map';
import { checkLaws, rises } from '../src/own-operator';
import { maxPool, rollingHigh } from '../src/pool';
import { balance, columnTotals, summarize } from '../src/reduce';
import { discountedReturns, fillForward, offsetsOf } from '../src/scan';
import { frosts, spentByCustomer, splitAt } from '../src/select';
import { checkLimit, spentIn } from '../src/vote';
import { expectNear, mean, noise, sum, times, trailing } from './support';

const LENGTH = 3000;
const [x, y] = [noise(new Float32Array(LENGTH), -10, 30), noise(new Float32Array(LENGTH), 0.5, 1)];
const gappy = x.map((item, i) => (i % 7 < 2 ? NaN : item));
const cents = noise(new Int32Array(LENGTH), -5000, 90_000);

function longestRise(changes: Float32Array): number {
  let current = 0;
  return changes.reduce((best, change) => Math.max(best, (current = change > 0 ? current + 1 : 0)), 0);
}

export function testPrimitives(ctx: () => Context): void {
  it('reduce', async () => {
    const present = gappy.filter((item) => !Number.isNaN(item));
    const peak = Math.max(...present);
    expect(await summarize(ctx(), gappy)).toEqual({
      mean: expect.closeTo(mean(present), 3),
      peak,
      peakAt: gappy.indexOf(peak),
    });
    expectNear(
      await columnTotals(ctx(), x, 100, 30),
      times(30, (column) => sum(x.filter((_, i) => i % 30 === column))),
      0.01,
    );
    expect(await balance(ctx(), Float64Array.of(1e18, 0.25, -1e18, 3))).toBe(3.25);
  });

  it('scan', async () => {
    expect(await offsetsOf(ctx(), Uint32Array.of(2, 0, 3))).toEqual(Uint32Array.of(0, 2, 2, 5));
    let last = NaN;
    expect(await fillForward(ctx(), gappy)).toEqual(gappy.map((item) => (last = Number.isNaN(item) ? last : item)));
    const returns = new Float64Array(LENGTH);
    for (let t = LENGTH - 1; t >= 0; t--) returns[t] = x[t]! + y[t]! * (returns[t + 1] ?? 0);
    expectNear(await discountedReturns(ctx(), x, y), returns, 1e-3);
  });

  it('pool', async () => {
    expect(await rollingHigh(ctx(), x, 50)).toEqual(x.map((_, i) => Math.max(...trailing(x, i, 50))));
    const corner = (i: number): number => Math.floor(i / 25) * 100 + (i % 25) * 2;
    const data = Float32Array.from(
      times(LENGTH / 4, (i) => Math.max(...[0, 1, 50, 51].map((step) => x[corner(i) + step]!))),
    );
    expect(await maxPool(ctx(), x, [1, 3, 20, 50])).toEqual({ data, shape: [1, 3, 10, 25] });
  });

  it('vote', async () => {
    const tooHigh = (item: number): boolean => item > 29;
    expect(await checkLimit(ctx(), x, 29)).toEqual({
      any: true,
      count: x.filter(tooHigh).length,
      first: x.findIndex(tooHigh),
    });
    const regions = noise(new Uint8Array(LENGTH), 0, 5);
    expect(await spentIn(ctx(), 3, regions, cents)).toBe(sum(cents.filter((_, i) => regions[i] === 3)));
  });

  it('select', async () => {
    const positions = Uint32Array.from(x.keys()).filter((i) => x[i]! < 0);
    expect(await frosts(ctx(), x)).toEqual({ readings: x.filter((item) => item < 0), positions });
    expect(await splitAt(ctx(), cents, 100)).toEqual({
      below: cents.filter((c) => c < 100),
      rest: cents.filter((c) => c >= 100),
    });
    const sorted = noise(new Uint32Array(LENGTH), 0, 400).sort();
    const customers = Uint32Array.from(new Set(sorted));
    const totals = Float64Array.from(customers, (customer) => sum(cents.filter((_, i) => sorted[i] === customer)));
    expect(await spentByCustomer(ctx(), sorted, cents)).toEqual({ customers, totals });
  });

  it('map', async () => {
    expectNear(
      await speeds(ctx(), x, y),
      x.map((dx, i) => Math.hypot(dx, y[i]!)),
      1e-4,
    );
    expect(await meanAbsoluteError(ctx(), x, y)).toBeCloseTo(mean(x.map((item, i) => Math.abs(item - y[i]!))), 3);
  });

  it('an own operator', async () => {
    await checkLaws();
    const within = (window: number): Uint32Array => Uint32Array.from(x, (_, i) => longestRise(trailing(x, i, window)));
    expect(await rises(ctx(), x)).toEqual({ ever: longestRise(x), soFar: within(LENGTH), lastMonth: within(30) });
  });
}
