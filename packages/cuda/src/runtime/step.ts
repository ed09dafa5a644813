// From a planner's launches to a step: compile the kernels, take scratch memory, and pack the arguments.
import type { AnyPlan, Eventually, Step } from '@upsweep/core/backend';
import type { CudaBuffer, Device, KernelInfo } from './device';
import { fill, type Launch, pack } from '../planners/launch';
import type { Scratch } from '../planners/planner';
import { looseVariant, rebound, staysAligned } from '../planners/rebinding';
import { keyOf, unitOf, type Variant } from '../codegen/unit';
import { Board, type Workspace } from './workspace';

export interface Planned {
  readonly launches: readonly Launch[];
  readonly scratch: readonly Scratch[];
}

type Unit = readonly KernelInfo[];

/** What a step shares with those that are rebound from it. */
interface Family {
  readonly device: Device;
  readonly workspace: Workspace;
  readonly launches: readonly Launch[];
  /** One for each launch and then, if the step can be rebound, one for each launch's `looseVariant`. */
  readonly units: readonly Unit[];
  /** The planner's scratch, and then any board. */
  readonly owned: readonly CudaBuffer[];
  readonly replan: ((plan: AnyPlan<CudaBuffer>) => Planned) | undefined;
  members: number;
}

interface ReadyLaunch {
  readonly launch: Launch;
  readonly kernel: KernelInfo;
  readonly grid: number;
  readonly sharedBytes: number;
  readonly words: readonly number[];
}

/** The driver keeps this much shared memory for each block. */
const RESERVED_BYTES = 1024;

/** What a block must claim for as few to fit as on a card with less shared memory. */
function crowdedBytes({ device, workspace }: Family, kernel: KernelInfo, sharedBytes: number): number {
  const claim = Math.floor((sharedBytes + kernel.staticSharedBytes + RESERVED_BYTES) * workspace.crowding);
  return Math.min(claim - RESERVED_BYTES, device.properties.sharedBytesPerBlock) - kernel.staticSharedBytes;
}

function ready(family: Family, launch: Launch, unit: Unit): ReadyLaunch {
  const { device, workspace } = family;
  const { blocks, variant } = launch;
  const kernel = unit[launch.helper ?? 0]!;
  const sharedBytes = launch.sharedBytes ? crowdedBytes(family, kernel, launch.sharedBytes) : 0;
  const grid =
    typeof blocks === 'number'
      ? blocks
      : blocks(device.properties.multiprocessors * Math.max(1, kernel.occupancy(variant.bounds.THREADS, sharedBytes)));
  return { launch, kernel, grid, sharedBytes, words: pack(launch, workspace.board.buffer, workspace.counters) };
}

class CudaStep implements Step<CudaBuffer> {
  constructor(
    private readonly family: Family,
    private readonly launches = family.launches.map((launch, i) => ready(family, launch, family.units[i]!)),
  ) {
    family.members++;
  }

  get source(): string {
    return [...new Set(this.launches.map(({ launch }) => unitOf(launch.variant).source))].join('\n');
  }

  get scratchBytes(): number {
    return this.family.owned.reduce((sum, buffer) => sum + buffer.bytes, 0);
  }

  run(params: Uint32Array): void {
    const { device, workspace } = this.family;
    for (const { launch, kernel, grid, sharedBytes, words } of this.launches) {
      const { code, bounds } = launch.variant;
      if (launch.clears) device.fill(launch.clears.buffer.address, 4 * launch.clears.length, 0);
      const packed = fill(words, workspace.board.nextEpoch(), params, code.paramWords);
      device.launch(kernel, grid, bounds.THREADS, sharedBytes, packed);
    }
  }

  rebind(plan: AnyPlan<CudaBuffer>): CudaStep {
    const { family } = this;
    const { launches, units, owned } = family;
    const fresh = family.replan!(plan);
    fresh.scratch.forEach((memory, i) => (memory.address = owned[i]!.address));
    const moved = launches.map((first, i) => {
      const launch = rebound(first, fresh.launches[i]!);
      if (staysAligned(first, launch)) return ready(family, launch, units[i]!);
      return ready(family, { ...launch, variant: looseVariant(first) }, units[launches.length + i]!);
    });
    return new CudaStep(family, moved);
  }

  dispose(): void {
    const { family } = this;
    if (--family.members === 0) for (const buffer of family.owned) family.device.free(buffer);
  }
}

/** As in `Family`. */
export function compileUnits(device: Device, launches: readonly Launch[], reusable: boolean): Eventually<Unit>[] {
  const compile = (variant: Variant): Eventually<Unit> => device.compile(keyOf(variant), () => unitOf(variant));
  const units = launches.map(({ variant }) => compile(variant));
  if (reusable) units.push(...launches.map((launch) => compile(looseVariant(launch))));
  return units;
}

/** A warm call with no scratch memory of its own gets its step at once. With `replan`, the step can be rebound. */
export function makeStep(
  device: Device,
  workspace: Workspace,
  { launches, scratch }: Planned,
  replan: Family['replan'],
): Eventually<Step<CudaBuffer>> {
  const units = compileUnits(device, launches, !!replan);
  const boardBytes = Board.bytesFor(Math.max(...launches.map((launch) => launch.postedBytes ?? 0)));
  const needsBoard = boardBytes > workspace.board.buffer.bytes;
  if (!needsBoard && scratch.length === 0 && units.every(Array.isArray)) {
    return new CudaStep({ device, workspace, launches, units: units as Unit[], owned: [], replan, members: 0 });
  }

  return Promise.all(units).then(async (compiled) => {
    const owned: CudaBuffer[] = [];
    const take = async (bytes: number, zeroed: boolean): Promise<CudaBuffer> => {
      owned.push(await device.alloc(bytes, zeroed));
      return owned.at(-1)!;
    };
    try {
      for (const memory of scratch) memory.address = (await take(memory.bytes, false)).address;
      const board = needsBoard ? new Board(device, await take(boardBytes, true)) : workspace.board;
      const own = { ...workspace, board };
      return new CudaStep({ device, workspace: own, launches, units: compiled, owned, replan, members: 0 });
    } catch (error) {
      for (const buffer of owned) device.free(buffer);
      throw error;
    }
  });
}
