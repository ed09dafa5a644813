// What every planner works with: the device's sizes, the tuning, and scratch memory to be taken later.
import { unsupported } from '@upsweep/core/backend';
import type { Code, CodeBook } from '../codegen/code';
import type { DeviceProperties } from '../runtime';
import type { Memory } from './launch';
import type { Bounds } from '../codegen/unit';
import type { Tuning } from '../tuning';
import { floorCount, wholeChunks } from './sizes';

export interface Scratch extends Memory {
  readonly bytes: number;
  address: number;
}

const REGISTERS_PER_MULTIPROCESSOR = 65_536;
export const MOST_REGISTERS = 255;

export class Planner {
  readonly scratch: Scratch[] = [];

  constructor(
    readonly device: DeviceProperties,
    readonly tuning: Tuning,
    readonly codes: CodeBook,
  ) {}

  reserve(bytes: number): Memory {
    const memory = { bytes: wholeChunks(bytes), address: 0 };
    this.scratch.push(memory);
    return memory;
  }

  /** Without `always`, only light operators are held to a number of registers. */
  bounds(code: Code, threads: number, registers?: number, always = false): Bounds {
    const { lightStateBytes, registers: usual } = this.tuning.operator;
    const light = !code.long && code.stateBytes <= lightStateBytes;
    const blocks = REGISTERS_PER_MULTIPROCESSOR / (threads * (registers ?? usual));
    return { THREADS: threads, MIN_BLOCKS: light || always ? floorCount(blocks) : 1 };
  }

  /** How many items ahead of its own a block prefetches. */
  ahead(code: Code): number {
    return 1024 * Math.floor((this.device.l2Bytes * this.tuning.prefetchShare) / Math.max(code.inputBytes, 1) / 1024);
  }

  /** Whether `blocks` blocks with this much dynamic shared memory fit on a multiprocessor. */
  fits(code: Code, sharedBytes: number, blocks = 1): boolean {
    // Block scans and look-backs keep up to 80 flagged states of their own, and segments a word a thread.
    const staticBytes = 80 * (code.stateBytes + 8) + 2048;
    return (sharedBytes + staticBytes) * blocks <= this.device.sharedBytesPerBlock;
  }

  /** The largest block, of at most `threads`, whose shared memory fits. */
  threadsThatFit(code: Code, threads: number, sharedBytes: (threads: number) => number): number {
    for (let size = threads; size >= 32; size /= 2) if (this.fits(code, sharedBytes(size))) return size;
    throw unsupported(
      `Items of ${Math.ceil(code.inputBytes)} bytes with results of ${code.outputBytes} do not fit in the shared ` +
        `memory of ${this.device.name}. Use fewer columns in a call.`,
    );
  }
}
