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
