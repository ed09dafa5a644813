// Asks a shader how large its subgroups are.
import source from '../kernels/subgroup-size.wgsl?raw';
import type { Device } from './device';
import { MAP_MODE, USAGE } from './flags';
import { compile } from './pipelines';

export async function measureSubgroupSize(device: Device): Promise<number> {
  const { raw } = device;
  const doing = 'measuring its subgroups';
  const { pipeline, layout } = await compile(device, { source, bindings: [{ type: 'storage' }] });
  const [size, copy] = await device.create(
    doing,
    () =>
      [
        raw.createBuffer({ size: 4, usage: USAGE.storage | USAGE.copySource }),
        raw.createBuffer({ size: 4, usage: USAGE.mapRead | USAGE.copyDestination }),
      ] as const,
  );
  try {
    device.submit(doing, (encoder) => {
      const pass = encoder.beginComputePass();
      pass.setPipeline(pipeline);
      pass.setBindGroup(0, raw.createBindGroup({ layout, entries: [{ binding: 0, resource: { buffer: size } }] }));
      pass.dispatchWorkgroups(1);
      pass.end();
      encoder.copyBufferToBuffer(size, 0, copy, 0, 4);
    });
    await device.wait(doing, copy.mapAsync(MAP_MODE.read));
    return new Uint32Array(copy.getMappedRange())[0]!;
  } finally {
    size.destroy();
    copy.destroy();
  }
}
