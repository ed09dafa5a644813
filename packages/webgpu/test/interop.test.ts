// A borrowed device, the user's own buffers and encoders, and the limits of bindings.
import { type Context, createContext, defineOperator, ops, param } from '@upsweep/core';
import { backendOf } from '@upsweep/core/backend';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { fromGPUBuffer, toGPUBuffer, toGPUDevice, webgpu } from '../src';
import { USAGE } from '../src/runtime/flags';
import { firstDifference, makeDevice, noise } from './support';

const USUAL = USAGE.storage | USAGE.copySource | USAGE.copyDestination;
const refused = (text: RegExp, code = 'invalid-argument') =>
  expect.objectContaining({ code, message: expect.stringMatching(text) });

let device: GPUDevice;
let ctx: Context;
beforeAll(async () => {
  device = await makeDevice('default-limits');
  ctx = await createContext({ backend: webgpu({ device }) });
});
afterAll(async () => {
  await ctx.dispose();
  device.destroy();
});

/** The same device, as if it had lower limits. */
function limited(limits: Partial<GPUSupportedLimits>): Promise<Context> {
  const lowered: Record<string, unknown> = {};
  for (const name in device.limits) lowered[name] = device.limits[name as keyof GPUSupportedLimits];
  const get = (target: GPUDevice, key: keyof GPUDevice) =>
    key === 'limits'
      ? { ...lowered, ...limits }
      : typeof target[key] === 'function'
        ? target[key].bind(target)
        : target[key];
  return createContext({ backend: webgpu({ device: new Proxy(device, { get }) }) });
}

it('leaves a borrowed device and its buffers alive', async () => {
  const buffer = device.createBuffer({ size: 16, usage: USUAL });
  const other = await createContext({ backend: webgpu({ device }) });
  const x = fromGPUBuffer(other, buffer, { dtype: 'u32', length: 3, offset: 4 });
  await x.write(Uint32Array.of(1, 2, 3));
  await other.scan(x, ops.sum(), { out: x });
  expect(toGPUBuffer(x.subarray(1, 3))).toEqual({ buffer, offset: 8, size: 8 });
  expect(toGPUDevice(other)).toBe(device);
  x.dispose();
  await other.dispose();
  expect(await fromGPUBuffer(ctx, buffer, { dtype: 'u32', length: 4 }).read()).toEqual(Uint32Array.of(0, 1, 3, 6));
});

it('names wrong usage flags and sizes', async () => {
  const borrow = (size: number, usage: number, length: number) =>
    fromGPUBuffer(ctx, device.createBuffer({ size, usage }), { dtype: 'u16', length });
  expect(() => borrow(16, USAGE.vertex, 1)).toThrow(refused(/STORAGE/));
  expect(() => borrow(16, USUAL, 9)).toThrow(refused(/20 bytes.*has 16/));
  expect(() => borrow(6, USUAL, 3)).toThrow(refused(/8 bytes, in whole words/));
  await expect(borrow(16, USAGE.storage, 8).read()).rejects.toEqual(refused(/COPY_SRC/));
  await expect(borrow(4, USAGE.storage, 2).write(new Uint16Array(2))).rejects.toEqual(refused(/COPY_DST/));
  expect(() => webgpu({ device: {} as GPUDevice })).toThrow(refused(/GPUDevice/));
});

it('keeps the parameters of each recording, in whatever order they are submitted, and allocates nothing', async () => {
  const RECORDINGS = 300;
  const x = await ctx.upload(Float32Array.from({ length: 5000 }, (_, i) => i));
  const [count, counts] = [await ctx.alloc('u32', 1), await ctx.alloc('u32', RECORDINGS)];
  const limit = param('f32', 0);
  const step = await ctx.prepare('vote.count', x, (v) => v.lt(limit), { out: count });
  const created = vi.spyOn(Object.getPrototypeOf(device) as GPUDevice, 'createBuffer');

  const encoders = [device.createCommandEncoder(), device.createCommandEncoder()];
  for (let n = 0; n < RECORDINGS; n++) {
    const encoder = encoders[n % 2]!;
    limit.set(7 * n + 0.3);
    if (n % 3) step.encode(encoder);
    else {
      const pass = encoder.beginComputePass();
      step.encode(pass);
      pass.end();
    }
    encoder.copyBufferToBuffer(toGPUBuffer(count).buffer, 0, toGPUBuffer(counts).buffer, 4 * n, 4);
  }
  step.run();
  device.queue.submit(encoders.reverse().map((encoder) => encoder.finish()));
  expect(created).not.toHaveBeenCalled();
  created.mockRestore();

  expect(await counts.read()).toEqual(Uint32Array.from({ length: RECORDINGS }, (_, n) => 7 * n + 1));
  expect(() => step.encode({})).toThrow(refused(/GPUCommandEncoder/));
});

it('writes and computes narrow items without touching their neighbours', async () => {
  const all = await ctx.upload(new Uint8Array(24).fill(99));
  await all.subarray(1, 3).write(Uint8Array.of(5, 1));
  await all.subarray(3, 10).write(Uint8Array.of(7, 2, 8, 3, 1, 9, 4));
  await ctx.scan(all.subarray(1, 10), ops.max(), { out: all.subarray(13, 22) });
  expect([...(await all.read())]).toEqual([
    99, 5, 1, 7, 2, 8, 3, 1, 9, 4, 99, 99, 99, 5, 5, 7, 7, 8, 8, 8, 9, 9, 99, 99,
  ]);
  expect([...(await all.subarray(6, 9).read())]).toEqual([3, 1, 9]);
});

it('binds views of one buffer together, and takes more buffers than it can bind', async () => {
  const names = [...'abcdefghij'];
  const sum = (v: Record<string, { add(other: unknown): unknown }>) =>
    Object.values(v).reduce((total, item) => item.add(total) as typeof item) as never;
  const all = await ctx.upload(Uint32Array.from(names, (_, n) => n));
  const views = Object.fromEntries(names.map((name, n) => [name, all.subarray(n, n + 1)]));
  const out = await ctx.alloc('u32', 1);
  await ctx.map(views, sum, { out });
  expect(await out.read()).toEqual(Uint32Array.of(45));
  const apart = Object.fromEntries(
    await Promise.all(names.map(async (name) => [name, await ctx.upload(Uint32Array.of(1))])),
  );
  await ctx.map(apart, sum, { out });
  expect(await out.read()).toEqual(Uint32Array.of(10));
});

it('works between neighbouring views that do not fit one binding', async () => {
  const small = await limited({ maxStorageBufferBindingSize: 8192 });
  const length = 1501;
  const items = Uint32Array.from({ length: 2 * length + 1 }, (_, i) => noise(i) % 100);
  const all = await small.upload(items);
  await small.scan(all.subarray(1, length + 1), ops.sum(), { out: all.subarray(length + 1, 2 * length + 1) });
  for (let i = 1, sum = 0; i <= length; i++) items[length + i] = sum += items[i]!;
  expect(firstDifference(await all.read(), items)).toBe(-1);
  await small.dispose();
});

it('launches more workgroups than one dimension of the grid holds', async () => {
  const narrow = await limited({ maxComputeWorkgroupsPerDimension: 23 });
  const x = Uint32Array.from({ length: 100_003 }, (_, i) => noise(i) % 100);
  let sum = 0;
  expect(
    firstDifference(
      await narrow.scan(x, ops.sum()),
      x.map((item) => (sum += item)),
    ),
  ).toBe(-1);
  await narrow.dispose();
});

it('fits the widest state in default workgroup memory', async () => {
  const fields = Array.from({ length: 16 }, (_, n) => `f${n}`);
  const each = <T>(value: (field: string, n: number) => T) =>
    Object.fromEntries(fields.map((f, n) => [f, value(f, n)]));
  const wide = defineOperator({
    name: 'wide',
    input: 'u64',
    state: each(() => 'u64' as const),
    identity: each(() => 0n),
    lift: (x) => each((_, n) => x.bitXor(BigInt(n))),
    combine: (l, r) => each((f) => l[f]!.bitXor(r[f]!)),
    finish: (s) => s.f0!.add(s.f15!),
  });
  const x = BigUint64Array.from({ length: 700 }, (_, i) => BigInt(noise(i)) << 20n);
  const xor = (end: number, count: number) => x.subarray(end - count, end).reduce((a, b) => a ^ b);
  const want = (end: number, count: number) => 2n * xor(end, count) + (count % 2 ? 15n : 0n);
  expect(await ctx.scan(x, wide)).toEqual(x.map((_, i) => want(i + 1, i + 1)));
  expect(await ctx.pool(x, wide, { window: 201 })).toEqual(x.subarray(200).map((_, i) => want(i + 201, 201)));
});

it('survives any offsets on the device, and writes nothing but its results', async () => {
  const x = await ctx.upload(new Uint32Array(5000).fill(1));
  const offsets = await ctx.upload(Uint32Array.from({ length: 3001 }, (_, i) => (i % 3 ? noise(i) % 6000 : noise(i))));
  const all = await ctx.upload(new Uint32Array(5200).fill(7));
  // A prepared step cannot stop at the fault, so its kernels meet the offsets.
  const run = async (prepared: Promise<{ run(): void }>) => {
    (await prepared).run();
    await expect(ctx.sync()).rejects.toEqual(refused(/offsets/));
  };
  await run(ctx.prepare('reduce', x, ops.bitOr(), { offsets, out: all.subarray(100, 3100) }));
  expect((await all.subarray(3100, 5200).read()).every((item) => item === 7)).toBe(true);
  for (const reverse of [false, true])
    await run(ctx.prepare('scan', x, ops.bitOr(), { offsets, reverse, out: all.subarray(100, 5100) }));
  const after = await all.read();
  expect([...after.subarray(0, 100), ...after.subarray(5100)]).toEqual(Array(200).fill(7));
});

it('holds memory flat over many calls', async () => {
  const x = Float32Array.from({ length: 3000 }, (_, i) => i);
  await ctx.vote.count(x, (v) => v.lt(0.5));
  const held = backendOf(ctx).heldBytes;
  for (let n = 1; n < 200; n++) expect(await ctx.vote.count(x, (v) => v.lt(n - 0.5))).toBe(n);
  expect(backendOf(ctx).heldBytes).toBe(held);
});
