// Checks the shape of a user's launch, so that a mistake is named and does not come back as a bare CUDA status.
import { invalid, show, unsupported } from '@upsweep/core/backend';
import type { DeviceProperties, Extent, KernelInfo } from '../device';

/** How many threads a launch has, and how they are grouped. */
export interface LaunchShape {
  /** How many blocks. With 0, nothing runs. */
  readonly grid: Extent;
  /** Threads a block. */
  readonly block: Extent;
  /** The size of the kernel's `extern __shared__` array. */
  readonly sharedBytes?: number;
  /** Blocks a cluster, 8 at most, on compute capability 9.0 and later. It has to divide `grid`. */
  readonly cluster?: Extent;
  /** Keeps all blocks resident at once, so that they may wait for each other. They have to fit. */
  readonly cooperative?: boolean;
}

type Triple = readonly [number, number, number];

export const SHAPE_OPTIONS = ['grid', 'block', 'sharedBytes', 'cluster', 'cooperative'];
const MAX_GRID: Triple = [2 ** 31 - 1, 65535, 65535];
const MAX_BLOCK: Triple = [1024, 1024, 64];
const MAX_CLUSTER_BLOCKS = 8;

export function checkCount(value: unknown, what: string, lowest: number, highest: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= lowest && value <= highest) return value;
  throw invalid(`${what} must be an integer from ${lowest} to ${highest}, but is ${show(value)}.`);
}

function checkExtent(value: unknown, what: string, lowest: number, highest: Triple): Triple {
  if (!Array.isArray(value)) return [checkCount(value, what, lowest, highest[0]), 1, 1];
  if (value.length < 1 || value.length > 3) throw invalid(`${what} must have 1 to 3 counts, but is ${show(value)}.`);
  const along = (axis: 0 | 1 | 2): number => checkCount(value[axis] ?? 1, `${what}[${axis}]`, lowest, highest[axis]);
  return [along(0), along(1), along(2)];
}

function volume([x, y, z]: Triple): number {
  return x * y * z;
}

function checkCluster(value: unknown, grid: Triple, { name, computeCapability }: DeviceProperties): Triple {
  const cluster = checkExtent(value, 'cluster', 1, [MAX_CLUSTER_BLOCKS, MAX_CLUSTER_BLOCKS, MAX_CLUSTER_BLOCKS]);
  checkCount(volume(cluster), 'The number of blocks in cluster', 1, MAX_CLUSTER_BLOCKS);
  if (grid.some((blocks, axis) => blocks % cluster[axis]! !== 0)) {
    throw invalid(`cluster ${show(value)} does not divide grid ${show(grid)}. Round the grid up.`);
  }
  if (computeCapability >= 90) return cluster;
  throw unsupported(
    `Clusters need compute capability 9.0, and ${name} has ${computeCapability / 10}. Leave cluster out.`,
  );
}

/** Gives a copy that later changes to `options` cannot reach, or undefined for an empty grid. */
export function checkShape(
  options: Readonly<Record<string, unknown>>,
  kernel: KernelInfo,
  properties: DeviceProperties,
): (LaunchShape & { sharedBytes: number }) | undefined {
  const grid = checkExtent(options.grid, 'grid', 0, MAX_GRID);
  const block = checkExtent(options.block, 'block', 1, MAX_BLOCK);
  const threads = checkCount(volume(block), `The number of threads in a block of ${kernel.name}`, 1, kernel.maxThreads);
  const room = properties.sharedBytesPerBlock - kernel.staticSharedBytes;
  const sharedBytes = checkCount(options.sharedBytes ?? 0, 'sharedBytes', 0, room);
  const cluster = options.cluster === undefined ? undefined : checkCluster(options.cluster, grid, properties);
  const { cooperative = false } = options;
  if (typeof cooperative !== 'boolean')
    throw invalid(`cooperative must be true or false, but is ${show(cooperative)}.`);
  const resident = cooperative ? kernel.occupancy(threads, sharedBytes) * properties.multiprocessors : Infinity;
  if (volume(grid) > resident) {
    throw invalid(`grid has ${volume(grid)} blocks, but a cooperative launch has room for ${resident}. Use no more.`);
  }
  return volume(grid) > 0 ? { grid, block, sharedBytes, cluster, cooperative } : undefined;
}
