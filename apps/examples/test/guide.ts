// The samples of the guide's pages on arrays, expressions, steps, errors and stored states.
import { type Context, ops } from '@upsweep/core';
import { expect, it } from 'vitest';
import { age, runningTotals, weightNorm } from '../src/arrays';
import { zerosToOnes, zerosToOnesWrongly } from '../src/branching';
import { meansAbove } from '../src/chained-steps';
import { lastHundredTrades } from '../src/several';
import { stoppableSum } from '../src/stoppable';
import storedState from '../src/stored-state.json';
import { expectNear, mean, noise, sum, times } from './support';

export function testGuide(ctx: () => Context): void {
  it('changes one field of records', async () => {
    const particles = Float32Array.of(1, 2, 3, 4, 5, 6, 7, 8);
    await age(ctx(), particles, 0.5);
    expect([...particles]).toEqual([1, 2, 3, 3.5, 5, 6, 7, 7.5]);
  });

  it('sums a view, then scans in place', async () => {
    const amounts = Float32Array.from(times(50, (i) => (i * 7) % 11));
    const totals = amounts.map((_, i) => sum(amounts.subarray(0, i + 1)));
    expect(await runningTotals(ctx(), amounts)).toEqual({ lastTen: sum(amounts.subarray(40)), totals });
  });

  it('reads words as bfloat16', async () => {
    const [three, minusFour] = [0x4040, 0xc080];
    expect(await weightNorm(ctx(), Uint16Array.of(three, minusFour))).toBe(5);
  });

  it('gets an error from || on an expression, and the right answer from select', async () => {
    const x = Int32Array.of(4, 0, -2);
    await expect(zerosToOnesWrongly(ctx(), x)).rejects.toThrow('v.ne(0).select(v, x)');
    expect(await zerosToOnes(ctx(), x)).toEqual(Int32Array.of(4, 1, -2));
  });

  it('chains two steps through a count', async () => {
    const [samples, limits] = [noise(new Float32Array(5000), 0, 10), [2, 9, 11, 5]];
    const means = await meansAbove(ctx(), await ctx().upload(samples), limits);
    const wanted = limits.map((limit) => mean(samples.filter((sample) => sample > limit)));
    expectNear(means, wanted, 1e-4);
  });

  it('reports progress, and stops on a signal', async () => {
    const [x, shares, controller] = [Float32Array.of(2, 5), [] as number[], new AbortController()];
    expect(await stoppableSum(ctx(), x, controller.signal, (share) => shares.push(share))).toBe(7);
    controller.abort();
    expect(await stoppableSum(ctx(), x, controller.signal, (share) => shares.push(share))).toBeUndefined();
    expect(shares).toEqual([1]);
  });

  it('takes several operators in one call', async () => {
    expect(await lastHundredTrades(ctx(), Float64Array.of(10, 6), Int32Array.of(1, 3))).toEqual({
      high: Float64Array.of(10, 10),
      volume: Int32Array.of(1, 4),
      vwap: Float64Array.of(10, 7),
    });
  });

  it('stores the state that the guide shows', async () => {
    const std = ctx().accumulator(ops.std(), { dtype: 'f64' });
    await std.add([1, 3]);
    expect(await std.state()).toEqual(storedState);
  });
}
