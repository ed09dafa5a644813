// Whether core's bookkeeping stays linear under load: calls that wait, arrays that wait, and a stream's kept window.
import { type Context, ops } from '@upsweep/core';
import { time } from '../../base/timing';
import { formatRatio } from '../../results/format';
import type { Figures } from '../../results/types';
import { within } from './manners';

const CHUNK = 1000;
const EFFORT = { batchMs: 0, samples: 5, budgetMs: 1500 };

function expect(what: string, actual: number | undefined, expected: number): void {
  if (actual !== expected) throw new Error(`Wrong result: ${what} is ${expected}, not ${actual}.`);
}

/** Each does `count` of something, and checks it. */
const LOADS = {
  /** Calls that are not awaited one by one. */
  async queue(ctx, count) {
    const sum = ops.sum();
    const sums = await Promise.all(Array.from({ length: count }, (_, k) => ctx.reduce(Int32Array.of(k, 1), sum)));
    sums.forEach((total, k) => expect('a sum', total, k + 1));
  },
  /** Arrays that are disposed of behind a call that reads one of them. */
  async dispose(ctx, count) {
    const arrays = await Promise.all(Array.from({ length: count }, (_, k) => ctx.upload(Int32Array.of(k, 1))));
    const pending = ctx.reduce(arrays.at(-1)!, ops.sum());
    for (const array of arrays) array.dispose();
    expect('the sum', await pending, count);
    await ctx.sync();
  },
  /** Items in small chunks, through a window that keeps them all. */
  async 'stream-pool'(ctx, count) {
    let [sent, done] = [0, 0];
    const ones = new ReadableStream<Float64Array>({
      pull(controller) {
        if (sent >= count) return controller.close();
        controller.enqueue(new Float64Array(Math.min(CHUNK, count - sent)).fill(1));
        sent += CHUNK;
      },
    });
    const pool = ctx.stream.pool(ops.sum(), { window: count, padding: 'causal' });
    for await (const sums of ones.pipeThrough(pool) as ReadableStream<Float64Array>) {
      done += sums.length;
      if (sums.length > 0) expect('a sum', sums.at(-1), done);
    }
    expect('the number of sums', done, count);
  },
} satisfies Record<string, (ctx: Context, count: number) => Promise<void>>;

export async function growthUnderLoad(ctx: Context, name: keyof typeof LOADS, length: number): Promise<Figures> {
  await LOADS[name](ctx, length);
  const whole = await time(() => LOADS[name](ctx, length), undefined, EFFORT);
  // Ten runs make one sample, so that it meets as many collections of garbage as the whole does.
  const tenths = async (): Promise<void> => {
    for (let k = 0; k < 10; k++) await LOADS[name](ctx, Math.ceil(length / 10));
  };
  const growth = (10 * whole.median) / (await time(tenths, undefined, EFFORT)).median;
  return {
    checked: 'one result of each call',
    host: { ...whole, length, bytes: 0 },
    outcomes: [within('10× the load in 12× the time', growth, 12, formatRatio)],
  };
}
