// A plan as the dispatches that carry it out. Kernels describe them here as plain data, and touch no device.
import type { View } from '@upsweep/core/backend';
import type { Tuning } from '../tuning';

/** A view that a shader reaches by name. One without a buffer lies in the step's scratch memory. */
export type Column = View<GPUBuffer | undefined>;
export type Columns = Readonly<Record<string, Column>>;

/** The subgroup sizes that a shader may meet: 1 and 1 without subgroups. */
export interface Lanes {
  readonly min: number;
  readonly max: number;
  /** Whether WGSL has the built-in `subgroup_id`. */
  readonly numbered?: boolean;
}

/** What kernels are chosen by. */
export interface Target {
  readonly tuning: Tuning;
  readonly limits: GPUSupportedLimits;
  readonly lanes: Lanes;
}

/** Generated WGSL, which equal keys and equal columns make equal. */
export interface Code {
  readonly key: string;
  text(columns: Columns): string;
}

/**
 * One dispatch of `groups` workgroups. Its shaders define `run(group: u32)`, and can use `THREADS`, `thread`, the
 * `constants`, `args.NAME`, and for each column `load_NAME(i)` and `store_NAME(i, bits)`. `item_limit(length)` clamps a
 * length to the column `active_length`, if there is one.
 */
export interface Launch {
  readonly shaders: readonly string[];
  readonly code?: readonly Code[];
  readonly threads: number;
  readonly groups: number;
  /** Whether a workgroup may run several groups in a row, which must then not wait for one another. */
  readonly walks?: boolean;
  /** Whether it works on subgroups, where the device has them. */
  readonly subgroups?: boolean;
  /** Keeps its counted loops rolled, whatever the tuning says. */
  readonly rolled?: boolean;
  readonly constants?: Readonly<Record<string, number | boolean>>;
  /** Each is a `u32`. Unlike constants, they cost no compile when they change. */
  readonly args: Readonly<Record<string, number | boolean>>;
  readonly reads?: Columns;
  readonly writes?: Columns;
  /** Words that also get `add_NAME(i, value)`, which gives the old value, and `min_NAME(i, value)`. */
  readonly atomics?: Columns;
}

const NO_LANES: Lanes = { min: 1, max: 1 };

/** Subgroups serve only where each is whole, whatever size the compiler picks. */
export function lanesFor(lanes: Lanes, threads: number, wanted = true): Lanes {
  return wanted && threads % lanes.max === 0 ? lanes : NO_LANES;
}

export function lanesOf(device: GPUDevice, numbered: boolean): Lanes {
  if (!device.features.has('subgroups')) return NO_LANES;
  const info = device.adapterInfo as GPUAdapterInfo | undefined;
  return { min: info?.subgroupMinSize || 4, max: info?.subgroupMaxSize || 128, numbered };
}

export const roundUp = (count: number, unit: number): number => Math.ceil(count / unit) * unit;

/** The least power of two that is at least `count`, and at least 1. */
export const powerOfTwo = (count: number): number => 2 ** Math.ceil(Math.log2(Math.max(count, 1)));

export class Planner {
  readonly launches: Launch[] = [];
  scratchBytes = 0;

  constructor(readonly target: Target) {}

  /** Words that hold anything at the start of each run. */
  scratch(words: number): Column {
    const start = roundUp(this.scratchBytes, this.target.limits.minStorageBufferOffsetAlignment);
    this.scratchBytes = start + 4 * words;
    return { buffer: undefined, storage: 'u32', offset: start / 4, length: words };
  }

  /** The largest power of two up to `wanted` that a workgroup may have. */
  threads(wanted: number): number {
    const { maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupSizeX } = this.target.limits;
    return 2 ** Math.floor(Math.log2(Math.min(wanted, maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupSizeX)));
  }

  launch(launch: Launch): void {
    const rolled = launch.rolled || this.target.tuning.rolled;
    const constants = { ...launch.constants, ROLLED: rolled, WALKS: launch.walks ?? false };
    const { tiles, busyGroups } = this.target.tuning.walk;
    const walk = launch.walks ? Math.min(Math.ceil(launch.groups / busyGroups), tiles) : 1;
    const items = launch.constants?.ITEMS;
    this.launches.push({
      ...launch,
      rolled,
      constants,
      args: { ...launch.args, walk, ...(rolled && items && { ITEMS: items }) },
    });
  }
}
