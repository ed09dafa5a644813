// Device memory through which the blocks of a launch talk. Launches run one after another, so they can all share it.
import type { CudaBuffer, Device } from '.';

/** The size of `Counters` in `arguments.cu`. */
const COUNTER_BYTES = 8 + 8 * 160;

/** Cells that start as zeros and are only ever written with the number of a launch: see `Board` in `arguments.cu`. */
export class Board {
  #epoch = 0;

  constructor(
    private readonly device: Device,
    readonly buffer: CudaBuffer,
  ) {}

  /** Half of each cell is the number. */
  static bytesFor(postedBytes: number): number {
    return 2 * postedBytes;
  }

  /** A number that no cell holds. */
  nextEpoch(): number {
    if (this.#epoch === 0xffff_ffff) {
      this.device.fill(this.buffer.address, this.buffer.bytes, 0);
      this.#epoch = 0;
    }
    return ++this.#epoch;
  }
}

export interface Workspace {
  readonly board: Board;
  readonly counters: CudaBuffer;
  /** The card's shared memory over what the plans may use: 1, but for the option `maxSharedBytes`. */
  readonly crowding: number;
}

export async function openWorkspace(device: Device, boardBytes: number, crowding: number): Promise<Workspace> {
  return {
    crowding,
    board: new Board(device, await device.alloc(boardBytes, true)),
    counters: await device.alloc(COUNTER_BYTES, true),
  };
}
