// The examples of groups, histograms and windows over time, against plain loops.
import type { Context } from '@upsweep/core';
import { expect, it } from 'vitest';
import { minuteBars } from '../src/bars';
import { balances, commonestRange, describe, takings } from '../src/groups';
import {
  bidAsOf,
  meanOfLastSecond,
  percentageChange,
  resample,
  rollingCorrelation,
  rollingP99,
} from '../src/time-series';
import { expectNear, mean, noise, sum, times, uniform, variance } from './support';

const f64 = (...items: number[]): Float64Array => Float64Array.from(items);

function risingTimes(length: number, longestGap: number): number[] {
  let time = 0;
  return times(length, () => (time += Math.floor(uniform(0, longestGap))));
}

export function testGroups(ctx: () => Context): void {
  it('sums and running sums by key', async () => {
    expect(await takings(ctx(), f64(5, 7, 4), Uint16Array.of(2, 0, 2), 4)).toEqual(f64(7, 0, 9, 0));
    const accounts = BigUint64Array.of(2n ** 60n, 7n, 2n ** 60n + 1n, 2n ** 60n, 7n);
    expect(await balances(ctx(), f64(10, 20, 30, -4, 5), accounts)).toEqual(f64(10, 20, 30, 6, 25));
  });

  it('the fullest bin of a histogram', async () => {
    expect(await commonestRange(ctx(), Float32Array.of(100, 170, 171, 174.5, 175, 200, NaN))).toEqual([170, 175]);
  });

  it('a summary of a column', async () => {
    const summary = await describe(ctx(), f64(9, NaN, 1, 5, 3, 7));
    expect(summary).toEqual({
      count: 5,
      mean: 5,
      std: expect.closeTo(Math.sqrt(10), 12),
      lower: 3,
      median: 5,
      upper: 7,
    });
  });

  it('bars by symbol and minute', async () => {
    const [length, clock] = [2000, risingTimes(2000, 500)];
    const [symbol, price, size] = [
      noise(new Uint16Array(length), 0, 3),
      noise(new Float64Array(length), 90, 110),
      noise(new Float64Array(length), 1, 9),
    ];
    const bars = await minuteBars(ctx(), { symbol, time: BigInt64Array.from(clock, BigInt), price, size });
    const keyOf = (i: number): number => 1000 * symbol[i]! + Math.floor(clock[i]! / 60_000);
    const keys = [...new Set(times(length, keyOf))].sort((a, b) => a - b);
    expect(keys.map((_, bar) => 1000 * bars.symbol[bar]! + Number(bars.minute[bar]))).toEqual(keys);
    keys.forEach((key, bar) => {
      const [prices, sizes] = [price, size].map((column) => column.filter((_, i) => keyOf(i) === key));
      const vwap = sum(prices!.map((item, i) => item * sizes![i]!)) / sum(sizes!);
      expectNear(
        [bars.open, bars.high, bars.low, bars.close, bars.volume, bars.vwap].map((column) => column[bar]!),
        [prices![0]!, Math.max(...prices!), Math.min(...prices!), prices!.at(-1)!, sum(sizes!), vwap],
        1e-10,
      );
    });
  });

  it('a mean over nanoseconds', async () => {
    const time = BigInt64Array.of(0n, 1n, 1_000_000_000n, 1_000_000_001n).map((ns) => ns + 1_750_000_000n * 10n ** 9n);
    expect(await meanOfLastSecond(ctx(), f64(2, 4, 8, 16), time)).toEqual(f64(2, 3, 6, 12));
  });

  it('a rolling p99 by host', async () => {
    const [time, host] = [Float64Array.from(risingTimes(900, 4000)), noise(new Uint16Array(900), 0, 3)];
    const latency = noise(new Float32Array(900), 1, 500);
    const wanted = times(900, (i) => {
      const recent = latency
        .filter((_, j) => host[j] === host[i] && time[j]! <= time[i]! && time[j]! > time[i]! - 300_000)
        .sort();
      const rank = 0.99 * (recent.length - 1);
      return recent[Math.floor(rank)]! * (1 - (rank % 1)) + recent[Math.ceil(rank)]! * (rank % 1);
    });
    expectNear(await rollingP99(ctx(), { latency, time, host }), wanted, 1e-3);
  });

  it('resampling keeps the empty bars', async () => {
    const ticks = { price: f64(1, 2, 3, 4), time: f64(10, 19, 20, 45) };
    expect(await resample(ctx(), ticks, { start: 0, step: 10, length: 6 })).toEqual({
      count: Uint32Array.of(0, 2, 1, 0, 1, 0),
      close: f64(NaN, 2, 3, 3, 4, 4),
    });
  });

  it('an as-of join', async () => {
    const quotes = { time: BigInt64Array.of(10n, 20n, 20n, 30n), bid: f64(1, 2, 3, 4) };
    expect(await bidAsOf(ctx(), quotes, BigInt64Array.of(99n, 9n, 20n, 19n))).toEqual(f64(4, NaN, 3, 1));
  });

  it('percentage change by symbol', async () => {
    expect(await percentageChange(ctx(), f64(8, 40, 10, 20), Uint16Array.of(0, 1, 0, 1))).toEqual(
      f64(NaN, NaN, 25, -50),
    );
  });

  it('a rolling correlation', async () => {
    const day = Int32Array.from(times(200, (i) => i + 2 * Math.floor(i / 5)));
    const market = noise(new Float64Array(200), -1, 1);
    const stock = market.map((item, i) => (i % 17 ? item + uniform(-1, 1) : NaN));
    const wanted = times(200, (i) => {
      const holds = (_: number, j: number): boolean => j <= i && day[j]! > day[i]! - 30 && !Number.isNaN(stock[j]);
      const [a, b] = [stock.filter(holds), market.filter(holds)];
      const covariance = mean(a.map((item, j) => (item - mean(a)) * (b[j]! - mean(b))));
      return a.length < 10 ? NaN : covariance / Math.sqrt(variance(a) * variance(b));
    });
    expectNear(await rollingCorrelation(ctx(), { stock, market, day }), wanted, 1e-12);
  });
}
