// From a planner's launches to a step: compile the kernels, take scratch memory, and pack the arguments.
import type { Eventually, Step } from '@upsweep/core/backend';
import type { CudaBuffer, Device, KernelInfo } from './device';
import { fill, type Launch, pack } from '../planners/launch';
import type { Scratch } from '../planners/planner';
import { keyOf, unitOf } from '../codegen/unit';
import { Board, type Workspace } from './workspace';

interface ReadyLaunch {
  readonly launch: Launch;
  readonly kernel: KernelInfo;
  readonly grid: number;
  readonly words: readonly number[];
}

type Units = readonly (readonly KernelInfo[])[];

class CudaStep implements Step {
  readonly #launches: readonly ReadyLaunch[];

  constructor(
    private readonly device: Device,
    private readonly workspace: Workspace,
    launches: readonly Launch[],
    units: Units,
    private readonly owned: readonly CudaBuffer[] = [],
  ) {
    this.#launches = launches.map((launch, i) => {
      const { blocks, sharedBytes = 0, variant } = launch;
      const kernel = units[i]![launch.helper ?? 0]!;
      const resident = (): number =>
        device.properties.multiprocessors * Math.max(1, kernel.occupancy(variant.bounds.THREADS, sharedBytes));
      const grid = typeof blocks === 'number' ? blocks : blocks(resident());
      return { launch, kernel, grid, words: pack(launch, workspace.board.buffer, workspace.counters) };
    });
  }

  get source(): string {
    return [...new Set(this.#launches.map(({ launch }) => unitOf(launch.variant).source))].join('\n');
  }

  get scratchBytes(): number {
    return this.owned.reduce((sum, buffer) => sum + buffer.bytes, 0);
  }

  run(params: Uint32Array): void {
    for (const { launch, kernel, grid, words } of this.#launches) {
      const { code, bounds } = launch.variant;
      if (launch.clears) this.device.fill(launch.clears.buffer.address, 4 * launch.clears.length, 0);
      const packed = fill(words, this.workspace.board.nextEpoch(), params, code.paramWords);
      this.device.launch(kernel, grid, bounds.THREADS, launch.sharedBytes ?? 0, packed);
    }
  }

  dispose(): void {
    for (const buffer of this.owned) this.device.free(buffer);
  }
}

/** A warm call with no scratch memory of its own gets its step at once. */
export function makeStep(
  device: Device,
  workspace: Workspace,
  launches: readonly Launch[],
  scratch: readonly Scratch[],
): Eventually<Step> {
  const units = launches.map(({ variant }) => device.compile(keyOf(variant), () => unitOf(variant)));
  const boardBytes = Board.bytesFor(Math.max(...launches.map((launch) => launch.postedBytes ?? 0)));
  const needsBoard = boardBytes > workspace.board.buffer.bytes;
  if (!needsBoard && scratch.length === 0 && units.every(Array.isArray)) {
    return new CudaStep(device, workspace, launches, units as Units);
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
      return new CudaStep(device, { ...workspace, board }, launches, compiled, owned);
    } catch (error) {
      for (const buffer of owned) device.free(buffer);
      throw error;
    }
  });
}
