// The radix sort of PlayCanvas, which picks its Onesweep on an NVIDIA card.
import { pathToFileURL } from 'node:url';
import { installGpu, readItems } from './gpu';
import type { Library, Load } from './library';

interface StorageBuffer {
  readonly impl: { readonly buffer: GPUBuffer };
  write(byteOffset: number, data: Uint32Array): void;
  destroy(): void;
}

interface Device {
  readonly wgpu: GPUDevice;
  initWebGpu(): Promise<unknown>;
  submit(): void;
}

interface PlayCanvas {
  version: string;
  BUFFERUSAGE_COPY_DST: number;
  WebgpuGraphicsDevice: new (canvas: object, options: object) => Device;
  StorageBuffer: new (device: Device, bytes: number, usage: number) => StorageBuffer;
  ComputeRadixSort: new (device: Device) => {
    sort(keys: StorageBuffer, count: number, bits: number, values: StorageBuffer): StorageBuffer;
    destroy(): void;
  };
}

export async function playCanvas(load: Load): Promise<Library> {
  await installGpu();
  const pc = (await import(pathToFileURL(load.resolve('playcanvas/build/playcanvas.mjs')).href)) as PlayCanvas;
  // It draws nothing here, but wants a canvas.
  const device = new pc.WebgpuGraphicsDevice({ width: 1, height: 1, getContext: () => null }, {});
  await device.initWebGpu();

  return {
    description: `PlayCanvas ${pc.version}`,
    trial({ work, dtype, length }, input) {
      if (work !== 'sort pairs' || dtype !== 'u32') return undefined;
      const upload = (name: string): StorageBuffer => {
        const buffer = new pc.StorageBuffer(device, 4 * length, pc.BUFFERUSAGE_COPY_DST);
        buffer.write(0, input<Uint32Array>(name));
        return buffer;
      };
      const [keys, values, sorter] = [upload('x'), upload('values'), new pc.ComputeRadixSort(device)];
      let sorted: StorageBuffer;
      return {
        run() {
          sorted = sorter.sort(keys, length, 32, values);
          device.submit();
        },
        wait: () => device.wgpu.queue.onSubmittedWorkDone(),
        read: async (indices) => [...new Uint32Array(await readItems(device.wgpu, sorted.impl.buffer, indices))],
        dispose: () => [keys, values, sorter].forEach((owned) => owned.destroy()),
      };
    },
  };
}
