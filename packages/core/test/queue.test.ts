import { createContext, ops } from '@upsweep/core';
import { expect, it } from 'vitest';
import { Queue } from '../src/execute/queue';
import { reference } from './support/reference-backend';

it('keeps the order of a long backlog, with no recursion', async () => {
  const queue = new Queue();
  const order = [];
  const first = queue.run(() => Promise.reject(new Error('first')));
  for (let i = 0; i < 200_000; i++) queue.post(() => order.push(i));
  await expect(first).rejects.toThrow('first');
  expect(await queue.run(() => order.length)).toBe(200_000);
  expect(order.every((item, at) => item === at)).toBe(true);
});

it('lets timers fire in a loop of small awaited calls', async () => {
  const ctx = await createContext({ backend: reference() });
  const [accumulator, signal] = [ctx.accumulator(ops.sum(), { dtype: 'f32' }), AbortSignal.timeout(5)];
  async function addForEver() {
    for (let calls = 0; calls < 200_000; calls++) await accumulator.add(new Float32Array(4), { signal });
  }
  await expect(addForEver()).rejects.toMatchObject({ code: 'aborted' });
});

it('lets timers fire in a loop that runs a step and waits for it', async () => {
  const ctx = await createContext({ backend: reference() });
  const x = await ctx.alloc('f32', 4);
  const step = await ctx.prepare('scan', x, ops.sum(), { out: x });
  const signal = AbortSignal.timeout(5);
  for (let runs = 0; runs < 200_000 && !signal.aborted; runs++) {
    step.run();
    await ctx.sync();
  }
  expect(signal.aborted).toBe(true);
});
