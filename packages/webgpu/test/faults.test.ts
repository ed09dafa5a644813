// Each fault is injected into a real device. None may hang, or read back as zeros.
import { type Context, createContext, ops } from '@upsweep/core';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { fromGPUBuffer, webgpu } from '../src';
import { USAGE } from '../src/runtime/flags';
import { makeDevice, rewriteShaders } from './support';

const x = Int32Array.of(1, 2, 3);
const failure = (code: string, text = /./) => expect.objectContaining({ code, message: expect.stringMatching(text) });

let device: GPUDevice;
let ctx: Context;
beforeEach(async () => {
  device = await makeDevice();
  ctx = await createContext({ backend: webgpu({ device }) });
});
afterEach(async () => {
  vi.restoreAllMocks();
  await ctx.dispose();
  device.destroy();
});

it('reports a failed compile, and compiles afresh the next time', async () => {
  let broken = true;
  rewriteShaders(device, (code) => (broken ? `${code} this is no WGSL` : code));
  await expect(ctx.scan(x, ops.sum())).rejects.toEqual(failure('internal', /compiling/));
  broken = false;
  expect(await ctx.scan(x, ops.sum())).toEqual(Int32Array.of(1, 3, 6));
});

it('reports a shader that parses but makes no pipeline', async () => {
  rewriteShaders(device, (code) => code.replace('@workgroup_size(THREADS)', '@workgroup_size(4096)'));
  await expect(ctx.scan(x, ops.sum())).rejects.toEqual(failure('internal', /compiling/));
});

/** Has the device's out-of-memory scope report an error for the next `times` large buffers. */
function exhaustMemory(times: number): void {
  const prototype = Object.getPrototypeOf(device) as GPUDevice;
  const { createBuffer, popErrorScope } = prototype;
  let refused = false;
  vi.spyOn(prototype, 'createBuffer').mockImplementation((descriptor) => {
    refused = descriptor.size > 2 ** 20 && times-- > 0;
    return createBuffer.call(device, refused ? { ...descriptor, size: 4 } : descriptor);
  });
  // The innermost scope is popped first.
  vi.spyOn(prototype, 'popErrorScope').mockImplementation(() => {
    const popped = popErrorScope.call(device);
    if (!refused) return popped;
    refused = false;
    return popped.then(() => ({ message: 'VK_ERROR_OUT_OF_DEVICE_MEMORY' }) as GPUError);
  });
}

it('reports a failed allocation, and works on', async () => {
  exhaustMemory(Infinity);
  await expect(ctx.alloc('f32', 2 ** 20)).rejects.toEqual(failure('out-of-memory'));
  await expect(ctx.reduce(new Int32Array(2 ** 20), ops.sum())).rejects.toEqual(failure('out-of-memory'));
  await expect(ctx.alloc('f64', 2 ** 32 - 1)).rejects.toEqual(failure('out-of-memory'));
  expect(await ctx.reduce(x, ops.sum())).toBe(6);
});

it('gives up its pooled buffers before it gives up on an allocation', async () => {
  await ctx.reduce(x, ops.sum());
  exhaustMemory(1);
  expect((await ctx.alloc('f32', 2 ** 20)).length).toBe(2 ** 20);
});

it('reports a borrowed buffer that was destroyed, and works on', async () => {
  const buffer = device.createBuffer({ size: 12, usage: USAGE.storage | USAGE.copySource });
  const borrowed = fromGPUBuffer(ctx, buffer, { dtype: 'i32', length: 3 });
  buffer.destroy();
  await expect(ctx.reduce(borrowed, ops.sum())).rejects.toEqual(failure('internal', /destroyed/));
  await expect(borrowed.read()).rejects.toEqual(failure('internal', /destroyed/));
  expect(await ctx.reduce(x, ops.sum())).toBe(6);
});

it('rejects every call once the device is lost', async () => {
  const y = await ctx.upload(x);
  await ctx.reduce(y, ops.sum());
  device.destroy();
  await expect(ctx.sync()).rejects.toEqual(failure('device-lost'));
  await expect(y.read()).rejects.toEqual(failure('device-lost'));
  await expect(ctx.reduce(y, ops.sum())).rejects.toEqual(failure('device-lost'));
  await expect(ctx.upload(x)).rejects.toEqual(failure('device-lost'));
});

it('rejects the calls in flight when the device is lost', async () => {
  const large = new Int32Array(2 ** 22).fill(1);
  await ctx.reduce(large, ops.sum());
  const { submit } = device.queue;
  let submits = 0;
  vi.spyOn(Object.getPrototypeOf(device.queue) as GPUQueue, 'submit').mockImplementation((buffers) => {
    submit.call(device.queue, buffers);
    if (++submits === 2) device.destroy();
    return undefined;
  });
  const calls = await Promise.allSettled([ctx.reduce(large, ops.sum()), ctx.scan(large, ops.sum())]);
  expect(calls).toEqual(Array(2).fill({ status: 'rejected', reason: failure('device-lost') }));
});

it('names the remedy when there is no adapter', async () => {
  const gpu = { requestAdapter: async () => null } as unknown as GPU;
  await expect(createContext({ backend: webgpu({ gpu }) })).rejects.toEqual(
    failure('backend-unavailable', /no adapter.*driver/),
  );
});
