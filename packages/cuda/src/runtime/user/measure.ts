// What it takes to measure work on the device: its clock, its figures, and plain copies to compare with.
import type { Context, DeviceArray } from '@upsweep/core';
import { enqueue, invalid, show } from '@upsweep/core/backend';
import type { DeviceProperties } from '../device';
import type { MemoryUsage } from '../pool';
import { addressOf, deviceOf } from './access';

/**
 * The fixed facts about a CUDA context's device.
 * @example
 * console.log(deviceProperties(ctx));
 */
export function deviceProperties(ctx: Context): DeviceProperties {
  return deviceOf(ctx).properties;
}

/**
 * The device memory that a CUDA context holds now, and its peak since the last time this was asked.
 * @example
 * console.log(deviceMemory(ctx));
 */
export function deviceMemory(ctx: Context): MemoryUsage {
  return deviceOf(ctx).memoryUsage();
}

/**
 * The milliseconds, by CUDA events, that the device takes over whatever `work` queues, any idle gaps included.
 *
 * @example
 * const milliseconds = await timeOnDevice(ctx, () => step.run());
 */
export async function timeOnDevice(ctx: Context, work: () => unknown): Promise<number> {
  const device = deviceOf(ctx);
  if (typeof work !== 'function') throw invalid(`work must be a function, but is ${show(work)}.`);
  const start = await enqueue(ctx, () => device.mark());
  const stop = (): Promise<number> => enqueue(ctx, () => device.mark().since(start));
  try {
    await work();
  } catch (error) {
    // Only to hand the events back: the failure that counts is the work's.
    await stop().catch(() => {});
    throw error;
  }
  const milliseconds = await stop();
  // Work that failed to start took no time, which must not pass for a measurement.
  await ctx.sync();
  return milliseconds;
}

/**
 * Queues the driver's own copy from one device array to another of as many bytes. They must not overlap.
 * @example
 * await copyOnDevice(ctx, to, from);
 */
export async function copyOnDevice(ctx: Context, to: DeviceArray, from: DeviceArray): Promise<void> {
  const device = deviceOf(ctx);
  const target = addressOf(device, to, 'to');
  const source = addressOf(device, from, 'from');
  checkSameSize(target.bytes, source.bytes);
  if (Math.abs(target.address - source.address) < source.bytes)
    throw invalid('to and from overlap. Copy to another array.');
  await enqueue(ctx, () => device.copy(target.address, source.address, source.bytes));
}

/**
 * The driver's own upload from pageable memory, as `cudaMemcpy` does it: the baseline for `array.write()`, which is
 * faster. Unlike every other call, it blocks the event loop until the data has arrived.
 * @example
 * await uploadPageable(ctx, onDevice, prices);
 */
export async function uploadPageable(ctx: Context, to: DeviceArray, from: ArrayBufferView): Promise<void> {
  const device = deviceOf(ctx);
  const target = addressOf(device, to, 'to');
  if (!ArrayBuffer.isView(from)) throw invalid(`from must be a typed array, but is ${show(from)}.`);
  await enqueue(ctx, async () => {
    await device.sync();
    checkSameSize(target.bytes, from.byteLength);
    if (target.bytes > 0) device.uploadPageable(target.address, from);
  });
}

function checkSameSize(to: number, from: number): void {
  if (to !== from) throw invalid(`to has ${to} bytes and from has ${from}. Use subarray() to make them equal.`);
}
