// What the peers on WebGPU share.

/** Gives this process the globals of a browser, which also keep Dawn alive. */
export async function installGpu(): Promise<GPU> {
  const { create, globals } = await import('webgpu');
  const gpu = create([]);
  Object.assign(globalThis, globals);
  Object.defineProperty(globalThis, 'navigator', { value: { gpu, userAgent: '' }, configurable: true });
  return gpu;
}

export function submit(device: GPUDevice, record: (encoder: GPUCommandEncoder) => void): void {
  const encoder = device.createCommandEncoder();
  record(encoder);
  device.queue.submit([encoder.finish()]);
}

/** The 32-bit items of a buffer at these places. */
export async function readItems(device: GPUDevice, from: GPUBuffer, indices: readonly number[]): Promise<ArrayBuffer> {
  const items = device.createBuffer({
    size: 4 * indices.length,
    usage: GPUBufferUsage.COPY_DST | GPUBufferUsage.MAP_READ,
  });
  submit(device, (encoder) =>
    indices.forEach((index, k) => encoder.copyBufferToBuffer(from, 4 * index, items, 4 * k, 4)),
  );
  await items.mapAsync(GPUMapMode.READ);
  return items.getMappedRange();
}
