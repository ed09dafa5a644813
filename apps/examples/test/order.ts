// The examples of indexed calls, of order and of quantiles, against plain loops.
import type { Context } from '@upsweep/core';
import { expect, it } from 'vitest';
import { despeckle, removeSpikes } from '../src/despike';
import { dailyChanges, embed, latestPrices, taxBands } from '../src/indexed';
import { fiveNearest, latencies, leaderboard, sortTrades } from '../src/order';
import { sampleTokens } from '../src/sample-tokens';
import { noise, sum, times } from './support';

const f64 = (...items: number[]): Float64Array => Float64Array.from(items);

export function testOrder(ctx: () => Context): void {
  it('gather, scatter, shift and searchSorted', async () => {
    expect(await embed(ctx(), Float32Array.of(1, 2, 3, 4, 5, 6), 2, Uint32Array.of(2, 0, 2))).toEqual(
      Float32Array.of(5, 6, 1, 2, 5, 6),
    );
    expect(await latestPrices(ctx(), f64(10, 20, 11), Uint32Array.of(2, 0, 2), 3)).toEqual(f64(20, NaN, 11));
    expect(await dailyChanges(ctx(), f64(5, 7, 4))).toEqual(f64(NaN, 2, -3));
    expect(await taxBands(ctx(), Int32Array.of(100, 500), f64(99.5, 100, 1e9))).toEqual(Uint32Array.of(0, 1, 2));
  });

  it('sort, argsort and topK', async () => {
    const trades = { day: Int32Array.of(2, 1, 2, 2), price: f64(9, 30, 4, 9), size: Uint32Array.of(1, 2, 3, 4) };
    expect(await sortTrades(ctx(), trades)).toEqual({
      keys: { day: Int32Array.of(1, 2, 2, 2), price: f64(30, 4, 9, 9) },
      values: Uint32Array.of(2, 3, 1, 4),
    });
    expect(await leaderboard(ctx(), Float32Array.of(3, NaN, 8, 3), ['a', 'b', 'c', 'd'])).toEqual(['c', 'a', 'd', 'b']);
    const distances = noise(new Float32Array(3 * 50), 0, 1);
    const nearest = times(3, (row) =>
      times(50, (column) => column)
        .sort((a, b) => distances[50 * row + a]! - distances[50 * row + b]!)
        .slice(0, 5),
    );
    expect([...(await fiveNearest(ctx(), distances, [3, 50]))]).toEqual(nearest.flat());
  });

  it('a median and a p99', async () => {
    const milliseconds = Float32Array.from([NaN, ...times(1000, (i) => (i * 37) % 1000)]);
    expect(await latencies(ctx(), milliseconds)).toEqual({ typical: 499.5, p99: 990 });
  });

  it('medians take out spikes and specks, and nothing else', async () => {
    const spiky = Float32Array.of(1, 2, 3, 90, 5, 6, NaN, 8, -70, 10);
    expect(await removeSpikes(ctx(), spiky, 10)).toEqual(Float32Array.of(1, 2, 3, 4, 5, 6, NaN, 8, 7, 10));
    const plain = Uint8Array.from(times(6 * 9 * 4, (i) => 10 * (1 + (i % 4))));
    expect(await despeckle(ctx(), plain.with(0, 255).with(4 * 22 + 1, 0), 6, 9)).toEqual(plain);
  });

  it('sampling follows the weights of the nucleus', async () => {
    const row = [1, 8, 0.5, 4, 2, 0.25].map(Math.log);
    const draws = Float32Array.from(times(1400, (i) => (i + 0.5) / 1400));
    const logits = await ctx().upload(Float32Array.from(times(draws.length, () => row).flat()));
    const tokens = await sampleTokens(ctx(), logits, { k: 4, p: 0.9, temperature: 1, draws });
    const picks = times(row.length, (token) => sum(tokens.map((picked) => Number(picked === token))));
    expect(picks).toEqual([0, 800, 0, 400, 200, 0]);
    logits.dispose();
  });

  it('sampling never picks a token of weight 0', async () => {
    const row = [-Infinity, 0.1, -500, 0.3, -Infinity, 0.2];
    const draws = Float32Array.of(0, 1 - 2 ** -24, 1, 0.5);
    const logits = await ctx().upload(Float32Array.of(...row, ...row, ...row, ...row.map(() => -Infinity)));
    expect(await sampleTokens(ctx(), logits, { k: 50, p: 2, temperature: 0.7, draws })).toEqual([3, 1, 1, NaN]);
    logits.dispose();
  });
}
