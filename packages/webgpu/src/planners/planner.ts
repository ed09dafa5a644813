// A plan as the dispatches that carry it out. Kernels describe them here as plain data, and touch no device.
import { itemBytes, type Storage, type View } from '@upsweep/core/backend';
import gridShader from '../kernels/grid.wgsl?raw';
import type { Tuning } from '../tuning';

/** Where a view lies: in a plan's buffer, or in the step's scratch buffer of that number. */
export type Backing = GPUBuffer | number;
/** A view that a shader reaches by name. */
export interface Column extends View<Backing> {
  /** Adds `load_quad_NAME(i)` and `store_quad_NAME(i, words)`, which move 16 aligned bytes at once. */
  readonly quads?: boolean;
}
export type Columns = Readonly<Record<string, Column>>;

/** The column of an active length `n`, standing for the count `ceil((n + extra) / unit)`, such as of tiles. */
export interface Demand extends Column {
  readonly unit?: number;
  readonly extra?: number;
}

/** How many pieces of `size` cover a demand and `more`. Nothing, which means all, where the arithmetic would not fit. */
export function piecesOf(demand: Demand | undefined, size: number, more = 0): Demand | undefined {
  if (!demand) return undefined;
  const { unit = 1, extra = 0 } = demand;
  const pieces = { ...demand, unit: Math.min(unit * size, 2 ** 32 - 1), extra: extra + more * unit };
  return size >= 1 && pieces.extra < 2 ** 31 ? pieces : undefined;
}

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
 * length to the `Demand` in the column `active_length`, if there is one, and `raise(code)` reaches the column `status`.
 */
export interface Launch {
  readonly shaders: readonly string[];
  readonly code?: readonly Code[];
  readonly threads: number;
  readonly groups: number;
  /** Whether a workgroup may run several groups in a row, which must then not wait for one another. */
  readonly walks?: boolean;
  /** Under an active length, only this many groups are needed, or `times` as many. More may run. */
  readonly follows?: Demand | undefined;
  readonly times?: number;
  /** Where an earlier launch leaves the size of the dispatch. */
  readonly grid?: Column | undefined;
  /** Whether it works on subgroups, where the device has them. */
  readonly subgroups?: boolean;
  /** Keeps its counted loops rolled, whatever the tuning says. */
  readonly rolled?: boolean;
  readonly constants?: Readonly<Record<string, number | boolean>>;
  /** Each is a `u32`. Unlike constants, they cost no compile when they change. */
  readonly args: Readonly<Record<string, number | boolean>>;
  readonly reads?: Columns | undefined;
  readonly writes?: Columns;
  /** Words that also get `add_NAME(i, value)`, which gives the old value, `min_NAME` and `max_NAME`. */
  readonly atomics?: Columns;
}

export const NO_LANES: Lanes = { min: 1, max: 1 };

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

  constructor(
    readonly target: Target,
    /** The size of each scratch buffer. The first is the common one, and may stay empty. */
    readonly scratchBytes = [0],
  ) {}

  /** Words that hold anything at the start of each run. */
  scratch(words: number): Column {
    const start = roundUp(this.scratchBytes[0]!, this.target.limits.minStorageBufferOffsetAlignment);
    this.scratchBytes[0] = start + 4 * words;
    return { buffer: 0, storage: 'u32', offset: start / 4, length: words };
  }

  /** Scratch in a buffer of its own, which may then be as long as a binding and be bound read-only. */
  scratchApart(storage: Storage, length: number): Column {
    return { buffer: this.scratchBytes.push(length * itemBytes(storage)) - 1, storage, offset: 0, length };
  }

  get mostThreads(): number {
    const { maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupSizeX } = this.target.limits;
    return Math.min(maxComputeInvocationsPerWorkgroup, maxComputeWorkgroupSizeX);
  }

  /** The largest power of two up to `wanted` that a workgroup may have. */
  threads(wanted: number): number {
    return 2 ** Math.floor(Math.log2(Math.min(wanted, this.mostThreads)));
  }

  launch(launch: Launch): void {
    const rolled = launch.rolled || this.target.tuning.rolled;
    const constants = { ...launch.constants, ROLLED: rolled, WALKS: launch.walks ?? false };
    const { tiles, busyGroups } = this.target.tuning.walk;
    const walk = launch.walks ? Math.min(Math.ceil(launch.groups / busyGroups), tiles) : 1;
    const items = launch.constants?.ITEMS;
    const { follows, times = 1, groups } = launch;
    const active: Demand | undefined = launch.reads?.active_length;
    const grid = follows && groups / walk >= this.target.tuning.indirectGroups ? this.#grid(launch, walk) : undefined;
    this.launches.push({
      ...launch,
      rolled,
      constants,
      grid,
      reads: follows ? { ...launch.reads, followed: follows } : launch.reads,
      args: {
        ...launch.args,
        groups,
        walk,
        zero: 0,
        ...(rolled && items && { ITEMS: items }),
        ...(active?.unit && { active_unit: active.unit, active_extra: active.extra ?? 0 }),
        ...(follows && { followed_unit: follows.unit ?? 1, followed_extra: follows.extra ?? 0, times }),
      },
    });
  }

  #grid({ follows, times = 1, groups }: Launch, walk: number): Column {
    const { unit = 1, extra = 0 } = follows!;
    // A dispatch cannot take its size from a buffer that it writes.
    const grid = this.scratchApart('u32', 3);
    const rowLength = this.target.limits.maxComputeWorkgroupsPerDimension;
    this.launch({
      shaders: [gridShader],
      threads: 1,
      groups: 1,
      args: { unit, extra, times, most: groups, groups_a_workgroup: walk, row_length: rowLength },
      reads: { length: follows! },
      writes: { grid },
    });
    return grid;
  }
}
