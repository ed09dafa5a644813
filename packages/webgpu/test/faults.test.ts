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

function wrap(owner = device, mappedAtCreation = false) {
  const buffer = owner.createBuffer({ size: 12, usage: USAGE.storage | USAGE.copySource, mappedAtCreation });
  return { buffer, array: fromGPUBuffer(ctx, buffer, { dtype: 'i32', length: 3 }) };
}

it('names the argument whose buffer was destroyed, and fails no other call', async () => {
  const [good, gone] = [wrap(), wrap()];
  gone.buffer.destroy();
  const [before, failed, after] = await Promise.allSettled([
    ctx.reduce(x, ops.sum()),
    ctx.scan(good.array, ops.max(), { out: gone.array }),
    ctx.reduce(x, ops.sum()),
  ]);
  expect(failed.reason).toEqual(failure('disposed', /out of scan .*destroyed/));
  expect([before.value, after.value]).toEqual([6, 6]);
  await expect(gone.array.read()).rejects.toEqual(failure('disposed', /destroyed/));
});

it('names the argument whose buffer was destroyed after its step was prepared', async () => {
  const [input, out, other] = [wrap(), wrap(), wrap()];
  const step = await ctx.prepare('scan', input.array, ops.max(), { out: out.array });
  const rebound = step.rebind([[out.array, other.array]]);
  for (const [each, { buffer }] of [
    [rebound, other],
    [step, out],
  ] as const) {
    buffer.destroy();
    each.run();
    await expect(ctx.sync()).rejects.toEqual(failure('disposed', /out of scan .*destroyed/));
  }
  await ctx.sync();
});

it('names the argument whose buffer is mapped, or belongs to another device', async () => {
  const stranger = await makeDevice();
  const [good, mapped, foreign] = [wrap(), wrap(device, true), wrap(stranger)];
  const dot = (b: typeof good) => ctx.reduce({ a: good.array, b: b.array }, ops.dot());
  await expect(dot(mapped)).rejects.toEqual(failure('invalid-argument', /\bb\b.* of reduce .*mapped/));
  await expect(dot(foreign)).rejects.toEqual(failure('invalid-argument', /\bb\b.* of reduce .*another device/));
  expect(await dot(good)).toBe(0);
  stranger.destroy();
});

it("adds the compiler's messages to an error that lacks them", async () => {
  rewriteShaders(device, (code) => `${code}\nconst broken = undeclared;`);
  const { popErrorScope } = device;
  vi.spyOn(Object.getPrototypeOf(device) as GPUDevice, 'popErrorScope').mockImplementation(() =>
    popErrorScope.call(device).then((error) => error && ({ message: 'Shader validation error' } as GPUError)),
  );
  await expect(ctx.scan(x, ops.max())).rejects.toEqual(failure('internal', /validation error\n.*undeclared.*line \d+/));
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
