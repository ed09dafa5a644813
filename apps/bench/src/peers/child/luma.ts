// luma.gl's sort, histogram and sums by group, each as a compiled command graph.
import { installGpu, readItems } from './gpu';
import type { Library, Load } from './library';

interface Buffer {
  readonly handle: GPUBuffer;
  destroy(): void;
}

interface Device {
  readonly handle: GPUDevice;
  readonly commandEncoder: unknown;
  createBuffer(props: object): Buffer;
  submit(): void;
}

interface Graph {
  importBuffer(descriptor: object, buffer: Buffer): unknown;
  createDataView(handle: unknown, props: object): unknown;
  compile(): { encode(encoder: unknown, options: object): void; destroy(): void };
}

type Operation = new (props: object) => { addToGraph(graph: Graph): void };

interface Gpgpu extends Record<'GPUSort' | 'GPUHistogram' | 'GPUGroupAggregation', Operation> {
  GPUCommandGraph: new (device: Device) => Graph;
}

export async function luma(load: Load): Promise<Library> {
  await installGpu();
  const gpgpu = load<Gpgpu>('@luma.gl/gpgpu/gpu-core');
  const { webgpuAdapter } = load<{ webgpuAdapter: { create(props: object): Promise<Device> } }>('@luma.gl/webgpu');
  const device = await webgpuAdapter.create({ featureLevel: 'max', powerPreference: 'high-performance' });
  const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;

  return {
    description: `@luma.gl/gpgpu ${load<{ luma: { VERSION: string } }>('@luma.gl/core').luma.VERSION}`,
    trial({ work, dtype, length, bins, levels }, input) {
      const graph = new gpgpu.GPUCommandGraph(device);
      const buffers: Buffer[] = [];
      const view = (format: 'uint32' | 'float32', items: number, name?: string): unknown => {
        const byteLength = 4 * items;
        const buffer = device.createBuffer({ usage, byteLength, ...(name && { data: input(name) }) });
        const handle = graph.importBuffer({ id: `buffer-${buffers.push(buffer)}`, byteLength, usage }, buffer);
        return graph.createDataView(handle, { format, length: items });
      };
      // Each makes the result that is checked last.
      const spellings: Record<string, () => InstanceType<Operation>> = {
        'sort pairs u32': () =>
          new gpgpu.GPUSort({
            keys: view('uint32', length, 'x'),
            values: view('uint32', length, 'values'),
            outputKeys: view('uint32', length),
            outputValues: view('uint32', length),
          }),
        'histogram f32': () =>
          new gpgpu.GPUHistogram({ input: view('float32', length, 'x'), domain: [0, 1], output: view('uint32', bins) }),
        'groups sum f32': () =>
          new gpgpu.GPUGroupAggregation({
            operation: 'sum',
            keys: view('uint32', length, 'groups'),
            values: view('float32', length, 'x'),
            output: view('float32', levels),
          }),
      };
      const spelling = spellings[`${work} ${dtype}`];
      if (!spelling) return undefined;
      spelling().addToGraph(graph);
      const compiled = graph.compile();
      const Items = work === 'groups sum' ? Float32Array : Uint32Array;
      return {
        run() {
          compiled.encode(device.commandEncoder, {});
          device.submit();
        },
        wait: () => device.handle.queue.onSubmittedWorkDone(),
        read: async (indices) => [...new Items(await readItems(device.handle, buffers.at(-1)!.handle, indices))],
        dispose: () => [compiled, ...buffers].forEach((owned) => owned.destroy()),
      };
    },
  };
}
