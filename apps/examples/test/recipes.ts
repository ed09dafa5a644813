// The longer examples, against plain loops.
import { Dictionary, Float64, Int32, Int64, Table, tableToIPC, Utf8, vectorFromArray } from 'apache-arrow';
import type { Context } from '@upsweep/core';
import { expect, it } from 'vitest';
import { summarize } from '../src/arrow-ticks';
import { chartBuckets } from '../src/chart-buckets';
import { dilate } from '../src/dilate';
import { bollingerBands, maxDrawdown } from '../src/finance';
import { integralImage } from '../src/integral-image';
import { layerNorm, softmax } from '../src/softmax';
import { multiply } from '../src/sparse-matrix';
import { finishJobs, runJob } from '../src/spread-job';
import { rollingMean } from '../src/streamed-mean';
import { expectNear, mean, noise, sum, times, trailing, uniform, variance } from './support';

const points = noise(new Float32Array(16_000_000), -1, 1);
let price = 100;
const prices = Float64Array.from(times(2000, () => (price *= uniform(0.97, 1.03))));

export function testRecipes(ctx: () => Context): void {
  it('chart buckets of 16 million points', async () => {
    const series = await ctx().upload(points);
    const { size, min, max } = await chartBuckets(ctx(), series, 3, points.length, 1920);
    series.dispose();
    const buckets = times(1920, (pixel) => points.subarray(3 + pixel * size, 3 + (pixel + 1) * size));
    expect(min).toEqual(Float32Array.from(buckets, (bucket) => Math.min.apply(null, bucket as never)));
    expect(max).toEqual(Float32Array.from(buckets, (bucket) => Math.max.apply(null, bucket as never)));
  });

  it('row softmax and layer norm', async () => {
    const [shape, x] = [[20, 301], noise(new Float32Array(20 * 301), 90, 100)];
    const rows = times(20, (row) => [...x.subarray(row * 301, (row + 1) * 301)]);
    const onDevice = await ctx().upload(x);
    const shares = rows.flatMap((row) => row.map((item) => Math.exp(item) / sum(row.map(Math.exp))));
    expectNear(await (await softmax(ctx(), onDevice, shape)).read(), shares, 2e-6);
    const scores = rows.flatMap((row) => row.map((item) => (item - mean(row)) / Math.sqrt(variance(row) + 1e-5)));
    expectNear(await (await layerNorm(ctx(), onDevice, shape)).read(), scores, 1e-3);
  });

  it('drawdown and Bollinger bands', async () => {
    let peak = 0;
    const falls = prices.map((today) => ((peak = Math.max(peak, today)) - today) / peak);
    expect(await maxDrawdown(ctx(), prices)).toEqual({
      value: Math.max(...falls),
      index: falls.indexOf(Math.max(...falls)),
    });
    const closes = Float32Array.from(prices);
    const band = (width: number): Float64Array =>
      prices.map((_, i) =>
        i < 19 ? NaN : mean(trailing(closes, i, 20)) + width * Math.sqrt(variance(trailing(closes, i, 20))),
      );
    const { lower, middle, upper } = await bollingerBands(ctx(), closes);
    expectNear(lower, band(-2), 1e-3);
    expectNear(middle, band(0), 1e-3);
    expectNear(upper, band(2), 1e-3);
  });

  it('a CSR matrix times a vector', async () => {
    let entries = 0;
    const rowOffsets = Uint32Array.from([0, ...times(500, (row) => (entries += row === 77 ? 5000 : row % 6))]);
    const [values, columns] = [noise(new Float32Array(entries), -1, 1), noise(new Uint32Array(entries), 0, 900)];
    const vector = noise(new Float32Array(900), -1, 1);
    const products = Float64Array.from(values, (value, entry) => value * vector[columns[entry]!]!);
    const wanted = times(500, (row) => sum(products.subarray(rowOffsets[row], rowOffsets[row + 1])));
    expectNear(await multiply(ctx(), { values, columns, rowOffsets }, vector), wanted, 1e-4);
  });

  it('an integral image', async () => {
    const gray = noise(new Uint8Array(97 * 61), 0, 256);
    const sumOver = await integralImage(ctx(), gray, 97, 61);
    const rectangles = [
      [0, 0, 97, 61],
      [5, 7, 6, 8],
      [13, 0, 80, 44],
      [0, 30, 9, 61],
    ] as const;
    for (const [left, top, right, bottom] of rectangles) {
      const rows = times(bottom - top, (row) => gray.subarray((top + row) * 97 + left, (top + row) * 97 + right));
      expect(sumOver(left, top, right, bottom)).toBe(sum(rows.map(sum)));
    }
  });

  it.each([1, 7])('dilation of an RGBA image by %i', async (radius) => {
    const [width, height] = [41, 23];
    const data = noise(new Uint8ClampedArray(width * height * 4), 0, 255);
    const near = (at: number, size: number): number[] =>
      times(size, (i) => i).filter((i) => Math.abs(i - at) <= radius);
    const wanted = data.map((_, i) => {
      const [rows, columns] = [near(Math.floor(i / 4 / width), height), near((i >> 2) % width, width)];
      return Math.max(...rows.flatMap((row) => columns.map((column) => data[(row * width + column) * 4 + (i % 4)]!)));
    });
    expect(await dilate(ctx(), { data, width, height }, radius)).toEqual({ data: wanted, width, height });
  });

  it('an Arrow file of ticks, in batches and with nulls', async () => {
    const ticks = times(600, (i) => ({
      time: 1_700_000_000_000_000_001n + 7_000_000_000n * BigInt(i),
      symbol: ['A', 'B', 'C'][Math.floor(uniform(0, 3))],
      price: uniform(0, 1) < 0.2 ? null : uniform(90, 110),
      size: uniform(0, 1) < 0.2 ? null : Math.floor(uniform(1, 9)),
    }));
    const types = {
      time: new Int64(),
      symbol: new Dictionary(new Utf8(), new Int32()),
      price: new Float64(),
      size: new Int32(),
    };
    const vectors = Object.entries(types).map(([name, type]) => [
      name,
      vectorFromArray(
        ticks.map((tick) => tick[name]),
        type,
      ),
    ]);
    const table = new Table(Object.fromEntries(vectors));
    const { bars, rolling } = await summarize(ctx(), tableToIPC(table.slice(0, 77).concat(table.slice(77)), 'file'));

    const minuteOf = ({ time }) => time / 60_000_000_000n;
    const pricesOf = (some) => some.map(({ price }) => price).filter((price) => price !== null);
    expect(bars.length).toBe(new Set(ticks.map((tick) => tick.symbol + minuteOf(tick))).size);
    for (const { symbol, minute, ...bar } of bars) {
      const own = ticks.filter((tick) => tick.symbol === symbol && minuteOf(tick) === minute);
      const [open = NaN, close = NaN] = [pricesOf(own)[0], pricesOf(own).at(-1)];
      expect(bar).toEqual({ open, close, volume: sum(own.map(({ size }) => size ?? 0)) });
    }
    const windows = ticks.map(({ symbol, time }) =>
      pricesOf(
        ticks.filter((tick) => tick.symbol === symbol && tick.time <= time && time - tick.time < 300_000_000_000n),
      ),
    );
    expectNear(rolling.mean, windows.map(mean), 1e-11);
    expectNear(
      rolling.std,
      windows.map((prices) => (prices.length > 1 ? Math.sqrt(variance(prices, 1)) : NaN)),
      1e-11,
    );
  });

  it('a job spread by accumulator states', async () => {
    const shares = [[prices.subarray(0, 7), prices.subarray(7, 900)], [], [prices.subarray(900)]];
    const states = await Promise.all(shares.map((chunks) => runJob(ctx(), chunks)));
    expect(await finishJobs(ctx(), states)).toBeCloseTo(Math.sqrt(variance(prices, 1)), 9);
  });

  it('a streamed rolling mean', async () => {
    const [samples, cuts] = [points.subarray(0, 5000), [0, 10, 11, 1500, 5000]];
    const source = new ReadableStream<Float32Array>({
      pull: (controller) =>
        cuts.length > 1 ? controller.enqueue(samples.slice(cuts.shift(), cuts[0])) : controller.close(),
    });
    const means = [];
    for await (const chunk of rollingMean(ctx(), source, 100)) means.push(...chunk);
    expectNear(
      means,
      samples.map((_, i) => mean(trailing(samples, i, 100))),
      1e-5,
    );
  });
}
