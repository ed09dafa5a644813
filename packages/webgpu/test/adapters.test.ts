// What other browsers and drivers report, put on a real device.
import { createContext, ops } from '@upsweep/core';
import { afterEach, expect, it, onTestFinished, vi } from 'vitest';
import { webgpu } from '../src';
import { Device } from '../src/runtime/device';
import { findGpu } from '../src/runtime/open';
import { identify, targetOf } from '../src/runtime/target';
import { HARDWARE, NVIDIA } from '../src/tuning';
import { firstDifference, makeDevice, noise } from './support';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

async function reporting(info: Partial<GPUAdapterInfo>): Promise<{ device: GPUDevice; sizes: number[] }> {
  const device = await makeDevice('full');
  onTestFinished(() => device.destroy());
  const { subgroupMinSize, subgroupMaxSize } = device.adapterInfo;
  Object.defineProperty(device, 'adapterInfo', { value: { subgroupMinSize, subgroupMaxSize, ...info } });
  return { device, sizes: [subgroupMinSize!, subgroupMaxSize!] };
}

const targetFor = (device: GPUDevice) => targetOf(new Device(device), identify(device));
const DIRECT3D = { subgroupMinSize: 4, subgroupMaxSize: 128 };

it.each(['nvidia', '4318'])('finds the one subgroup size of the vendor "%s"', async (vendor) => {
  const { device, sizes } = await reporting({ vendor, ...DIRECT3D });
  const { lanes, tuning } = await targetFor(device);
  expect(tuning).toBe(NVIDIA);
  expect(lanes.min).toBe(lanes.max);
  expect(lanes.min).toBeGreaterThanOrEqual(sizes[0]!);
  expect(lanes.min).toBeLessThanOrEqual(sizes[1]!);
});

it('works on subgroups whose size the compiler chooses', async () => {
  const { device } = await reporting({ vendor: 'intel', ...DIRECT3D });
  expect(await targetFor(device)).toMatchObject({ lanes: { min: 4, max: 128 }, tuning: HARDWARE });
  const ctx = await createContext({ backend: webgpu({ device }) });
  const x = Uint32Array.from({ length: 30_001 }, (_, i) => noise(i) % 100);
  let total = 0;
  expect(
    firstDifference(
      await ctx.scan(x, ops.sum()),
      x.map((item) => (total += item)),
    ),
  ).toBe(-1);
  expect(await ctx.reduce(x, ops.sum())).toBe(total);
  expect(
    firstDifference(
      await ctx.compact(x, (v) => v.gt(40)),
      x.filter((item) => item > 40),
    ),
  ).toBe(-1);
  const bits = await ctx.vote.ballot(x, (v) => v.gt(40));
  expect(x.every((item, i) => item > 40 === Boolean((bits[i >>> 5]! >>> i) & 1))).toBe(true);
  await ctx.dispose();
});

it('takes a compatibility adapter when there is no other', async () => {
  const real = await findGpu();
  const requestAdapter = async (options: GPURequestAdapterOptions) =>
    options.featureLevel === 'compatibility' ? real.requestAdapter(options) : null;
  const ctx = await createContext({ backend: webgpu({ gpu: { requestAdapter } as unknown as GPU }) });
  expect(await ctx.scan(Int32Array.of(1, 2, 3), ops.sum())).toEqual(Int32Array.of(1, 3, 6));
  await ctx.dispose();
});

it('submits while it waits in Firefox, and stops afterwards', async () => {
  const { device } = await reporting({});
  vi.stubGlobal('navigator', { userAgent: 'Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0' });
  const ctx = await createContext({ backend: webgpu({ device }) });
  // Like Firefox's, this queue notices that it is done only at the next submit.
  const queue = Object.getPrototypeOf(device.queue) as GPUQueue;
  const submit = vi.spyOn(queue, 'submit');
  vi.spyOn(queue, 'onSubmittedWorkDone').mockImplementation(
    () => new Promise((resolve) => void submit.mockImplementationOnce(() => void resolve(undefined))),
  );
  await ctx.sync();
  const submits = submit.mock.calls.length;
  await new Promise((resolve) => setTimeout(resolve, 20));
  expect(submit).toHaveBeenCalledTimes(submits);
  await ctx.dispose();
});
