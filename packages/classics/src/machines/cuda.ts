// Runs CUDA kernels through the public way to compile and launch a kernel of one's own.
import { unsupported } from '@upsweep/core/backend';
import type { StreamLaunch } from '@upsweep/cuda';
import { sourceOf } from '../kernels';
import { BLOCK, type Loader } from './program';

const FIRST_WITH_CLUSTERS = 90;

export const loadOnCuda: Loader = async ({ ctx }, launches) => {
  const { compileKernel, deviceProperties, launchOnStreams } = await import('@upsweep/cuda');
  const { computeCapability, multiprocessors } = deviceProperties(ctx);
  const inOrder: StreamLaunch[] = [];
  const streams: StreamLaunch[][] = [];

  for (const { kernel: name, size, arrays, numbers = [], stream, cluster, cooperative } of launches) {
    if (cluster !== undefined && computeCapability < FIRST_WITH_CLUSTERS) {
      throw unsupported(`${name} needs clusters of blocks. Use a GPU of compute capability 9.0 or later.`);
    }
    const kernel = await compileKernel(ctx, {
      source: sourceOf('cuda', name),
      name: `${name.replaceAll('-', '_')}_kernel`,
      parameters: [...arrays.map(({ dtype }) => `${dtype}[]` as const), ...numbers.map(() => 'u32' as const)],
    });
    const grid = cooperative ? Math.min(size, kernel.occupancy(BLOCK, 0) * multiprocessors) : size;
    const args = [...arrays, ...numbers] as StreamLaunch['args'];
    const call = { kernel, grid, block: BLOCK, cluster, cooperative, args };
    (stream === undefined ? inOrder : (streams[stream] ??= [])).push(call);
  }

  return {
    async run() {
      const queued = inOrder.map(({ kernel, ...launch }) => kernel.launch(launch));
      if (streams.length > 0) queued.push(launchOnStreams(ctx, streams));
      await Promise.all(queued);
    },
    wait: () => ctx.sync(),
    notes: () => ({ launches: launches.length }),
  };
};
