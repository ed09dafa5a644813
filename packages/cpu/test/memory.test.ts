import { createContext, ops } from '@upsweep/core';
import { backendOf } from '@upsweep/core/backend';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cpu } from '../src';
import { type Block, Heap } from '../src/runtime/heap';
import { expectItems, randomWords } from './support';

const GIB = 2 ** 30;

it('never hands out a byte twice, and merges all that is freed', () => {
  const [start, limit] = [1024, 2 ** 20];
  const moves = fc.array(fc.tuple(fc.boolean(), fc.nat(100_000)), { maxLength: 200, size: 'max' });
  const property = fc.property(moves, (steps) => {
    const heap = new Heap(start, (end) => end <= limit);
    const live: Block[] = [];
    for (const [frees, size] of steps) {
      if (frees && live.length) heap.release(live.splice(size % live.length, 1)[0]!);
      const block = frees ? undefined : heap.allocate(size);
      if (!block) continue;
      const end = block.address + block.bytes;
      expect(block.bytes >= size && block.address >= start && end <= limit).toBe(true);
      expect(live.some((other) => other.address < end && block.address < other.address + other.bytes)).toBe(false);
      live.push(block);
    }
    for (const block of live) heap.release(block);
    expect(heap.allocate(limit - start)).toEqual({ address: start, bytes: limit - start });
  });
  fc.assert(property, { seed: 1 });
});

it('reuses a hole made of several freed neighbours', () => {
  const heap = new Heap(0, () => true);
  const [a, b, c] = [640, 640, 640, 64].map((bytes) => heap.allocate(bytes)!);
  for (const block of [a!, c!, b!]) heap.release(block);
  expect(heap.allocate(1920)).toEqual({ address: 0, bytes: 1920 });
});

it('works above 2 GiB, keeps views as memory grows, and works on after running out', async () => {
  const ctx = await createContext({ backend: cpu({ threads: 2 }) });
  const words = randomWords(1_000_003);
  const early = await ctx.upload(words);
  const view = early.view();
  await ctx.scan(early, ops.bitXor());

  await ctx.alloc('f64', (3 * GIB) / 8);
  await expect(ctx.alloc('f64', (2 * GIB) / 8)).rejects.toMatchObject({ code: 'out-of-memory' });

  view[0] = words[0] = 5;
  const high = await ctx.map(early, (x) => x.bitXor(0));
  expect(high.view().byteOffset).toBeGreaterThan(3 * GIB);
  let running = 0;
  const prefixes = words.map((word) => (running ^= word));
  expectItems(await (await ctx.scan(high, ops.bitXor())).read(), prefixes);
  const pooled = await ctx.pool(high, ops.bitXor(), { window: 50_000, padding: 'causal' });
  const windows = prefixes.map((prefix, i) => prefix ^ (prefixes[i - 50_000] ?? 0));
  expectItems(await pooled.read(), windows);
  const kept = await ctx.compact(high, (x) => x.lt(2 ** 31));
  const passing = words.filter((word) => word < 2 ** 31);
  expectItems(await kept.read(), passing);
  await ctx.dispose();
});

it('zeroes memory that it reuses, and holds none once all is disposed of', async () => {
  const ctx = await createContext({ backend: cpu({ threads: 2 }) });
  const used = await ctx.upload(randomWords(1_000_000));
  await ctx.reduce(used, ops.max());
  used.dispose();
  const fresh = await ctx.alloc('u32', 1_500_000);
  expect(fresh.view().some(Boolean)).toBe(false);
  fresh.dispose();
  await ctx.sync();
  expect(backendOf(ctx).heldBytes).toBe(0);
  await ctx.dispose();
});

it('copies bytes at every alignment', async () => {
  const ctx = await createContext({ backend: cpu({ threads: 1 }) });
  const bytes = new Uint8Array(randomWords(30_000).buffer);
  const array = await ctx.alloc('u8', bytes.length);
  for (let shift = 0; shift < 9; shift++) {
    const [part, source] = [array.subarray(3, 100_003), bytes.subarray(shift, shift + 100_000)];
    await part.write(source);
    expectItems(await part.read(), source);
  }
  await ctx.dispose();
});

it('takes a host array whose positions and byte offsets pass 2^31', async () => {
  const ctx = await createContext({ backend: cpu({ threads: 1 }) });
  // Pages that are never written take no memory.
  const items = new Uint16Array(2 ** 31 + 70_001);
  items[5] = items[2 ** 31 + 70_000] = 9;
  expect(await ctx.indices(items)).toEqual(Uint32Array.of(5, 2 ** 31 + 70_000));
  await ctx.dispose();
});

it('sees an overlap between a device array and a view of it, also once the memory has grown', async () => {
  const ctx = await createContext({ backend: cpu() });
  const x = await ctx.upload(Int32Array.of(1, 2, 3, 4));
  const early = x.view();
  await ctx.alloc('u8', 2 ** 24);
  const refused = { code: 'invalid-argument', message: expect.stringContaining('overlaps') };
  for (const view of [early, x.view()]) {
    const [head, tail] = [x.subarray(0, 3), view.subarray(1)];
    await expect(ctx.map(head, (v) => v, { out: tail })).rejects.toMatchObject(refused);
    await expect(ctx.scan(tail, ops.sum(), { out: head })).rejects.toMatchObject(refused);
    await expect(ctx.scan(early.subarray(0, 3), ops.sum(), { out: tail })).rejects.toMatchObject(refused);
    await expect(head.write(tail)).rejects.toMatchObject(refused);
    await expect(head.read(tail)).rejects.toMatchObject(refused);
  }
  await x.subarray(0, 2).write(early.subarray(2));
  expectItems(await ctx.scan(x, ops.sum(), { out: early }), [3, 7, 10, 14]);
  await ctx.dispose();
});
