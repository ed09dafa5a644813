// The backend: buffers in one shared WebAssembly memory, and an in-order queue of jobs on them.
import {
  type Backend,
  type Checkpoint,
  type Eventually,
  type Limits,
  type Plan,
  type Step,
  toUpsweepError,
  UpsweepError,
  type View,
} from '@upsweep/core/backend';
import { ADDRESS } from './addresses';
import { costOf, layOut, lengthOf, viewsOf, workOf } from './kernels/plans';
import type { Platform } from './platform/platform';
import { copyBytes } from './runtime/copy';
import { aligned, type Block, Heap } from './runtime/heap';
import { Host } from './runtime/host';
import { Machine } from './runtime/machine';
import { Queue } from './runtime/queue';
import { batchesOf, countThreads, sharedBytesOf } from './runtime/schedule';
import { CpuStep, type Prepared } from './runtime/step';
import { type Job, Threads } from './runtime/threads';
import { PACE, SHAPES } from './tuning';

/** Stops the workers of a context that was dropped without `dispose`; they would keep its memory alive. */
const abandoned = /* @__PURE__ */ new FinalizationRegistry<Threads>((threads) => void threads.close());

export class CpuBackend implements Backend<Block> {
  readonly device: string;
  readonly limits: Limits = { maxViewBytes: Infinity, hostChunkBytes: SHAPES.hostChunkBytes, maxPool2dItems: 0 };
  readonly #threadCount: number;
  readonly #threads: Threads;
  readonly #queue: Queue;
  readonly #heap = new Heap(ADDRESS.heap, (end) => this.#machine.extendTo(end));
  #host = new Host();
  #sharedMachine: Machine | undefined;
  /** Of a queued run, kept for the next `read` or `sync`. */
  #failure: UpsweepError | undefined;

  constructor(platform: Platform, threadCount: number) {
    this.device = `WebAssembly SIMD, ${threadCount} thread${threadCount > 1 ? 's' : ''}`;
    this.#threadCount = threadCount;
    this.#threads = new Threads(platform);
    this.#queue = new Queue(platform.nextTurn);
    abandoned.register(this, this.#threads);
  }

  get heldBytes(): number {
    return this.#heap.usedBytes;
  }

  /** A context that only ever sees host arrays reserves no shared memory. */
  get #machine(): Machine {
    return (this.#sharedMachine ??= new Machine(true));
  }

  alloc(bytes: number, zeroed: boolean): Eventually<Block> {
    return this.#withBlock(bytes, (block, usedBytes) => {
      const clear = (from: number, to: number): void => void this.map(block, from, to - from).fill(0);
      const cleared = zeroed ? this.#queue.inPieces(usedBytes, PACE.copyBytes, clear) : undefined;
      return cleared ? cleared.then(() => block) : block;
    });
  }

  free(block: Block): void {
    void this.#queue.add(() => this.#heap.release(block));
  }

  map(block: Block, byteOffset: number, byteLength: number): Uint8Array {
    return new Uint8Array(this.#machine.bytes.buffer, block.address + byteOffset, byteLength);
  }

  write(block: Block, byteOffset: number, data: Uint8Array): Eventually<void> {
    return this.#queue.add(() => this.#copy(this.map(block, byteOffset, data.length), data, byteOffset));
  }

  read(block: Block, byteOffset: number, into: Uint8Array): Eventually<void> {
    return this.#queue.add(() => {
      this.#reportFailure();
      return this.#copy(into, this.map(block, byteOffset, into.length), byteOffset);
    });
  }

  sync(): Eventually<void> {
    return this.#queue.add(() => this.#reportFailure());
  }

  prepare(plan: Plan<Block>): Eventually<Step> {
    const layout = layOut(plan, lengthOf(plan));
    const program = this.#machine.program(plan.kernel, layout);
    const cost = costOf(plan);
    const threads = countThreads(layout, cost, this.#threadCount);
    const threadBytes = aligned(layout.threadBytes);
    const sharedBytes = sharedBytesOf(layout, false);
    return this.#withBlock(sharedBytes + threads * threadBytes, (block) => {
      const threadScratch: number[] = [];
      for (let i = 0; i < threads; i++) threadScratch.push(block.address + sharedBytes + i * threadBytes);
      return new CpuStep(this, { plan, layout, program, cost, block, threadScratch });
    });
  }

  /** Queues one run of a step. */
  launch(prepared: Prepared, params: Uint32Array): void {
    const fail = (error: unknown): void => {
      this.#failure ??= toUpsweepError(error, 'internal', 'A WebAssembly kernel failed');
    };
    void this.#queue.add(() => {
      try {
        return this.#run(prepared, params)?.catch(fail);
      } catch (error) {
        return fail(error);
      }
    });
  }

  runOnHost(plan: Plan<ArrayBufferLike>, params: Uint32Array, checkpoint: Checkpoint): Eventually<boolean> {
    return this.#queue.add(() => {
      this.#checkAlive();
      return this.#host.run(plan, params, checkpoint);
    });
  }

  async close(): Promise<void> {
    await this.#queue.add(() => this.#threads.close());
    this.#sharedMachine = undefined;
    this.#host = new Host();
  }

  #checkAlive(): void {
    if (this.#threads.lost) throw this.#threads.lost;
  }

  #reportFailure(): void {
    this.#checkAlive();
    const failure = this.#failure;
    this.#failure = undefined;
    if (failure) throw failure;
  }

  /** `use` also learns how many of the block's first bytes may be other than zero. */
  #withBlock<T>(bytes: number, use: (block: Block, usedBytes: number) => Eventually<T>): Eventually<T> {
    this.#checkAlive();
    const attempt = (isLast: boolean): Eventually<T> => {
      const { untouched } = this.#heap;
      const block = this.#heap.allocate(bytes);
      if (block) return use(block, Math.min(block.bytes, untouched - block.address));
      // Memory that was freed comes back when the queue reaches it.
      if (!isLast) return this.#queue.add(() => attempt(true));
      throw new UpsweepError(
        'out-of-memory',
        `The CPU backend has no room for ${bytes} more bytes; ${this.heldBytes} of its 4 GiB are in use. ` +
          'Dispose of device arrays, or pass host arrays, which may have any size.',
      );
    };
    return attempt(this.#queue.isIdle);
  }

  #copy(target: Uint8Array, source: Uint8Array, sharedOffset: number): Eventually<void> {
    this.#checkAlive();
    return this.#queue.inPieces(source.length, PACE.copyBytes, (from, to) =>
      copyBytes(target.subarray(from, to), source.subarray(from, to), sharedOffset),
    );
  }

  #run(prepared: Prepared, params: Uint32Array): Promise<void> | undefined {
    this.#checkAlive();
    const { plan, program, cost, threadScratch } = prepared;
    const machine = this.#machine;
    const wordOf = ({ buffer, offset }: View<Block>): number => machine.words[buffer.address / 4 + offset]!;
    const layout = plan.activeLength
      ? layOut(plan, Math.min(lengthOf(plan), wordOf(plan.activeLength)))
      : prepared.layout;
    machine.setArguments(layout, params, plan.kernel.paramWords, prepared.block.address, false);
    viewsOf(plan).forEach((view, column) => machine.setColumn(column, view.storage, view.buffer.address, view.offset));
    if (plan.kind === 'select') machine.words[ADDRESS.start / 4] = plan.start ? wordOf(plan.start) : 0;

    if (workOf(layout, cost) < PACE.inlineWork) {
      for (const { name, tasks } of layout.phases) program.phases[name]!(0, tasks, threadScratch[0]!);
      return undefined;
    }
    const job = { program, phases: batchesOf(layout, cost), isChained: !!layout.isChained, scratch: threadScratch };
    const hasWorkers = this.#threadCount > 1 && this.#threads.start(threadScratch.length);
    return hasWorkers ? this.#threads.run(machine, job) : this.#runInSlices(job);
  }

  async #runInSlices({ program, phases, isChained, scratch }: Job): Promise<void> {
    for (const together of isChained ? [phases] : phases.map((phase) => [phase])) {
      await this.#queue.inPieces(together[0]!.tasks, together[0]!.batch, (first, end) => {
        for (const { name } of together) program.phases[name]!(first, end, scratch[0]!);
      });
    }
  }
}
