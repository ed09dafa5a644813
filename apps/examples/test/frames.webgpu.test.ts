// The examples for frames, on a device with the default limits.
import { createContext } from '@upsweep/core';
import { webgpu } from '@upsweep/webgpu';
import tgpu from 'typegpu';
import * as d from 'typegpu/data';
import { afterAll, expect, it } from 'vitest';
import { create, globals } from 'webgpu';
import { prepareGrid, prepareLuminance } from '../src/frame-tables';
import { prepareFrames } from '../src/particles';
import { prepareDepthSort } from '../src/sort-splats';
import { assignSlots, Emitter } from '../src/typegpu';
import { noise, times } from './support';

// TypeGPU reads the constants of WebGPU as globals.
Object.assign(globalThis, globals);
const gpu = create([]);
const device = await (await gpu.requestAdapter()).requestDevice();
const ctx = await createContext({ backend: webgpu({ device }) });
afterAll(() => ctx.dispose().then(() => [gpu, device.destroy()]));

function upload(data, usage = 0) {
  const { STORAGE, COPY_SRC, COPY_DST } = GPUBufferUsage;
  const buffer = device.createBuffer({ size: data.byteLength, usage: usage | STORAGE | COPY_SRC | COPY_DST });
  device.queue.writeBuffer(buffer, 0, data);
  return buffer;
}

function copyOf(encoder, buffer) {
  const copy = device.createBuffer({ size: buffer.size, usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ });
  encoder.copyBufferToBuffer(buffer, 0, copy, 0, buffer.size);
  return () => copy.mapAsync(GPUMapMode.READ).then(() => copy.getMappedRange());
}

it('moves, culls and sorts particles for three frames in one submit', async () => {
  const count = 50_000;
  // Whole numbers, which move without rounding.
  const start = noise(new Float32Array(8 * count), -20, 100).map((item) => Math.floor(item));
  const particles = [upload(start), upload(new Float32Array(8 * count))];
  const [order, draw] = [upload(new Uint32Array(count)), upload(Uint32Array.of(6, 0, 0, 0), GPUBufferUsage.INDIRECT)];
  const frames = await prepareFrames(ctx, { count, particles, order, draw });

  const encoder = device.createCommandEncoder();
  const recorded = [10, 900, -50].map((cameraZ) => ({
    cameraZ,
    copies: [frames.encode(encoder, 4, cameraZ), order, draw].map((buffer) => copyOf(encoder, buffer)),
  }));
  device.queue.submit([encoder.finish()]);

  for (const [frame, { cameraZ, copies }] of recorded.entries()) {
    const [moved, drawn, words] = await Promise.all(copies.map((read) => read()));
    const seconds = 4 * (frame + 1);
    const z = (i) => start[8 * i + 2] + seconds * start[8 * i + 6];
    const wanted = times(count, (i) => i)
      .filter((i) => start[8 * i + 3] > seconds && z(i) > cameraZ)
      .sort((a, b) => z(b) - z(a));
    expect(new Float32Array(moved)[8 * 77 + 2]).toBe(z(77));
    expect([...new Uint32Array(words)]).toEqual([6, wanted.length, 0, 0]);
    expect(wanted.findIndex((particle, at) => new Uint32Array(drawn)[at] !== particle)).toBe(-1);
  }
  frames.dispose();
});

it('lists the splats in front of the camera, the farthest first', async () => {
  const count = 50_000;
  // Whole coordinates make the depths exact, and many of them equal.
  const [x, y, z] = times(3, () => noise(new Float32Array(count), -300, 300).map(Math.round));
  const [order, draw] = [upload(new Uint32Array(count)), upload(Uint32Array.of(4, 0, 0, 0))];
  const sort = await prepareDepthSort(ctx, { count, x: upload(x), y: upload(y), z: upload(z), order, draw });

  const encoder = device.createCommandEncoder();
  const recorded = [
    [0, 0, 1, 100],
    [0.5, -1, 0.25, -200],
  ].map((plane) => {
    sort.encode(encoder, plane);
    return { plane, copies: [order, draw].map((buffer) => copyOf(encoder, buffer)) };
  });
  device.queue.submit([encoder.finish()]);

  for (const { plane, copies } of recorded) {
    const [drawn, words] = await Promise.all(copies.map(async (read) => new Uint32Array(await read())));
    const depth = x.map((_, i) => plane[0] * x[i] + plane[1] * y[i] + plane[2] * z[i] + plane[3]);
    const wanted = [...x.keys()].filter((i) => depth[i] > 0).sort((a, b) => depth[b] - depth[a]);
    expect([...words]).toEqual([4, wanted.length, 0, 0]);
    expect(wanted.findIndex((splat, at) => drawn[at] !== splat)).toBe(-1);
  }
  sort.dispose();
});

it('makes a luminance histogram and a hash grid in one submit', async () => {
  const [count, buckets] = [20_000, 1021];
  const rgba = noise(new Uint8Array(4 * count), 0, 256);
  const [x, y] = times(2, () => noise(new Float32Array(count), -300, 300));
  const counts = await ctx.alloc('u32', 256);
  const luminance = await prepareLuminance(ctx, await ctx.upload(new Uint32Array(rgba.buffer)), counts);
  const grid = await prepareGrid(ctx, { x: await ctx.upload(x), y: await ctx.upload(y) }, 8, buckets);

  const encoder = device.createCommandEncoder();
  for (const step of [luminance, grid, luminance, grid]) step.encode(encoder);
  device.queue.submit([encoder.finish()]);

  const wanted = new Uint32Array(256);
  for (let i = 0; i < rgba.length; i += 4) wanted[(54 * rgba[i] + 183 * rgba[i + 1] + 19 * rgba[i + 2]) >> 8]++;
  expect(await counts.read()).toEqual(wanted);
  const members = times(buckets, () => []);
  for (let i = 0; i < count; i++) {
    const hash = Math.imul(Math.floor(x[i] / 8), 73_856_093) ^ Math.imul(Math.floor(y[i] / 8), 19_349_663);
    members[((hash % buckets) + buckets) % buckets].push(i);
  }
  const [starts, order] = [await grid.starts.read(), await grid.order.read()];
  expect(times(buckets, (bucket) => [...order.subarray(starts[bucket], starts[bucket + 1])])).toEqual(members);
  [luminance, grid].forEach((owned) => owned.dispose());
});

it('scans one field of a TypeGPU buffer into another', async () => {
  const root = tgpu.initFromDevice({ device });
  const given = times(300, (i) => ({ position: d.vec3f(i, 1, 2), births: i % 5, firstSlot: 0 }));
  const emitters = root.createBuffer(d.arrayOf(Emitter, given.length), given).$usage('storage');
  await assignSlots(ctx, root, emitters);
  let slots = 0;
  const wanted = given.map((emitter) => ({ ...emitter, firstSlot: (slots += emitter.births) - emitter.births }));
  expect(await emitters.read()).toEqual(wanted);
});
