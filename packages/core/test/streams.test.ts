import { createContext, ops } from '@upsweep/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hash } from './support/hash';
import { reference } from './support/reference-backend';

const ctx = await createContext({ backend: reference() });
const noise = (length) => Uint32Array.from({ length }, (_, i) => Math.imul(i, 0x9e3779b1) >>> 7);

async function through(stream, items, cuts) {
  const results = [];
  const drained = stream.readable.pipeTo(new WritableStream({ write: (chunk) => void results.push(chunk) }));
  const writer = stream.writable.getWriter();
  for (let begin = 0, turn = 0; begin < items.length; turn++) {
    await writer.write(items.subarray(begin, (begin += cuts[turn % cuts.length])));
  }
  await Promise.all([writer.close(), drained]);
  return results.flatMap((chunk) => [...chunk]);
}

it('pools windows far longer than the chunks as one call does', async () => {
  const items = noise(60_000);
  const windows = fc.record({
    span: fc.integer({ min: 20_000, max: 50_000 }),
    dilation: fc.constantFrom(1, 1, 3),
    stride: fc.constantFrom(7, 101, 30_011),
    padding: fc.constantFrom('valid', 'causal', 'centered'),
    minCount: fc.constantFrom(1, 5000),
  });
  const cuts = fc.array(fc.constantFrom(700, 1501, 26_000), { minLength: 3, maxLength: 9 });
  await fc.assert(
    fc.asyncProperty(windows, cuts, async ({ span, ...rest }, lengths) => {
      const options = { ...rest, fill: 7, window: Math.floor(span / rest.dilation) };
      const streamed = await through(ctx.stream.pool(hash, options), items, lengths);
      expect(streamed).toEqual([...(await ctx.pool(items, hash, options))]);
    }),
    { seed: 3, numRuns: 12 },
  );
});

it('scans over several levels of carries as one call does', async () => {
  const items = noise(4300);
  const options = { exclusive: true, total: true };
  expect(await through(ctx.stream.scan(hash, options), items, [1])).toEqual([
    ...(await ctx.scan(items, hash, options)),
  ]);
});

it('stops at once when its signal fires while it waits for a chunk', async () => {
  const controller = new AbortController();
  const read = ctx.stream.scan(ops.sum(), { signal: controller.signal }).readable.getReader().read();
  controller.abort();
  await expect(read).rejects.toMatchObject({ code: 'aborted' });
});
