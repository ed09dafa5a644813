// The culling example on a device with the default limits, with two frames in one submit.
import { createContext } from '@upsweep/core';
import { webgpu } from '@upsweep/webgpu';
import { expect, it } from 'vitest';
import { create, globals } from 'webgpu';
import { prepareCulling } from '../src/cull-particles';
import { noise } from './support';

const { GPUBufferUsage: Usage, GPUMapMode: MapMode } = globals as typeof globalThis;
const gpu = create([]);

it('culls a million particles and writes the instance count', async () => {
  const device = await (await gpu.requestAdapter())!.requestDevice();
  const ctx = await createContext({ backend: webgpu({ device }) });
  const upload = (data: Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>, usage = 0): GPUBuffer => {
    const buffer = device.createBuffer({
      size: data.byteLength,
      usage: usage | Usage.STORAGE | Usage.COPY_SRC | Usage.COPY_DST,
    });
    device.queue.writeBuffer(buffer, 0, data);
    return buffer;
  };
  const count = 1_000_000;
  const [x, y] = [noise(new Float32Array(count), -100, 100), noise(new Float32Array(count), -100, 100)];
  const [visible, draw] = [upload(new Uint32Array(count)), upload(Uint32Array.of(6, 0, 0, 0), Usage.INDIRECT)];
  const culling = await prepareCulling(ctx, { count, x: upload(x), y: upload(y), visible, draw });

  const encoder = device.createCommandEncoder();
  const frames = [
    { x: 20, y: -5, reach: 40 },
    { x: -90, y: 64, reach: 3 },
  ].map((camera) => {
    culling.encode(encoder, camera);
    const copy = device.createBuffer({ size: 16 + 4 * count, usage: Usage.COPY_DST | Usage.MAP_READ });
    encoder.copyBufferToBuffer(draw, 0, copy, 0, 16);
    encoder.copyBufferToBuffer(visible, 0, copy, 16, 4 * count);
    return { camera, copy };
  });
  device.queue.submit([encoder.finish()]);

  for (const { camera, copy } of frames) {
    const within = (position: number, centre: number): boolean =>
      Math.abs(Math.fround(position - centre)) <= camera.reach;
    const survivors = Uint32Array.from(x.keys()).filter((i) => within(x[i]!, camera.x) && within(y[i]!, camera.y));
    await copy.mapAsync(MapMode.READ);
    const words = new Uint32Array(copy.getMappedRange());
    expect([...words.subarray(0, 4)]).toEqual([6, survivors.length, 0, 0]);
    expect(survivors.findIndex((particle, i) => words[4 + i] !== particle)).toBe(-1);
  }
  culling.dispose();
  await ctx.dispose();
  device.destroy();
});
