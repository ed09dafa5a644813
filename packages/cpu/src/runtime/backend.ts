// The backend: buffers in one shared WebAssembly memory, and an in-order queue of jobs on them.
import {
  type AnyPlan,
  type Backend,
  type Checkpoint,
  drive,
  type Eventually,
  lazy,
  type Limits,
  type Step,
  toUpsweepError,
  UpsweepError,
  type Work,
} from '@upsweep/core/backend';
import { ADDRESS } from '../codegen/addresses';
import { lengthOf, LINES, others, spacingOf, supports, withPlanner } from '../planners';
import { costOf, hastyPlanOf } from '../planners/cost';
import type { Launch } from '../planners/launch';
import { SHAPES } from '../tuning';
import { copyBytes } from './copy';
import { type Block, Heap } from './heap';
import type { HostJob } from './host';
import { Machine } from './machine';
import { type Pause, Queue } from './queue';
import { Scheduler, type Threads, workerPool } from './scheduler';
import { scratchFor } from './scratch';
import { CpuStep, type Prepared, runStep } from './step';

/** Stops the workers of a context that was dropped without `dispose`; they would keep its memory alive. */
const abandoned = /* @__PURE__ */ new FinalizationRegistry<Scheduler>((scheduler) => void scheduler.workers?.close());

export const hostJobs = /* @__PURE__ */ lazy(() => import('./host'));

export class CpuBackend implements Backend<Block, true> {
  readonly limits: Limits = {
    maxViewBytes: Infinity,
    hostChunkBytes: SHAPES.hostChunkBytes,
    maxPool2dItems: SHAPES.planeWindow,
  };
  readonly supports = supports;
  readonly keepsSubnormals = true;
  readonly readsPieces = true;
  readonly scattersInOrder = true;
  readonly #scheduler: Scheduler;
  readonly #queue: Queue;
  readonly #heap = new Heap(ADDRESS.heap, (end) => this.#machine.extendTo(end));
  #sharedMachine: Machine | undefined;
  #privateMachine: Machine | undefined;
  /** Of a queued run, kept for the next `read` or `sync`. */
  #failure: UpsweepError | undefined;

  /** With no `threads` and a `pause` that never waits, no method gives a promise once the lazy parts are loaded. */
  constructor(
    readonly device: string,
    threads: Threads | undefined,
    pause: Pause,
  ) {
    this.#scheduler = new Scheduler(threads, pause);
    this.#queue = new Queue(pause);
    if (threads) abandoned.register(this, this.#scheduler);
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
      const cleared = zeroed ? this.#queue.inSlices(usedBytes, clear) : undefined;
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

  prepare(plan: AnyPlan<Block>): Eventually<Step<Block>> {
    return withPlanner(plan, (planner) => {
      const launchOf = (own: AnyPlan<Block>): Launch => planner(own, lengthOf(plan), this.#scheduler.mostThreads);
      const first = hastyPlanOf(plan) ?? plan;
      const launch = launchOf(first);
      const compiled = this.#machine.compiled(first.kernel, launch, spacingOf(plan));
      const cost = costOf(first);
      // A twin's state is the smaller.
      const scratch = scratchFor(first === plan ? launch : launchOf(plan), this.#scheduler.countThreads(launch, cost));
      return this.#withBlock(
        scratch.bytes,
        (block) => new CpuStep(this, { plan, planner, launch, compiled, cost, scratch, block }),
      );
    });
  }

  async preload(): Promise<unknown> {
    const planners = Object.values({ ...LINES, ...(await others()).PLANNERS });
    return Promise.all([...planners, hostJobs, workerPool].map(async (load) => load()));
  }

  /** Queues one run of a step. */
  enqueue(prepared: Prepared, params: Uint32Array, signal: AbortSignal | undefined): void {
    const fail = (error: unknown): void => {
      this.#failure ??= toUpsweepError(error, 'internal', 'A WebAssembly kernel failed');
    };
    void this.#queue.add(() => {
      try {
        this.#checkAlive();
        return runStep(this.#machine, this.#scheduler, prepared, params, signal)?.catch(fail);
      } catch (error) {
        return fail(error);
      }
    });
  }

  /** Declines by the plan's sizes alone, because core's pieces group floats differently. */
  runOnHost(plan: AnyPlan<ArrayBufferLike>, params: Uint32Array, checkpoint: Checkpoint): Eventually<boolean> {
    if (plan.activeLength) return false;
    const host = hostJobs();
    if (host instanceof Promise) {
      // The planner loads meanwhile.
      return Promise.all([host, withPlanner(plan, () => {})]).then(() => this.runOnHost(plan, params, checkpoint));
    }
    const packed = plan.kind === 'pool' && plan.window.stride > 1 && host.packWindows(plan);
    if (packed) {
      const spread = plan.window.stride / packed.window.stride;
      return this.runOnHost(packed, params, (done) => checkpoint(Math.min(Math.floor(done * spread), lengthOf(plan))));
    }
    const hasty = hastyPlanOf(plan);
    if (hasty) return drive(host.runHastily(hasty, plan, (own) => this.runOnHost(own, params, checkpoint)));
    return withPlanner(plan, (planner) =>
      this.#queue.add(() => {
        this.#checkAlive();
        const job = new host.HostJob(plan, planner(plan, lengthOf(plan), 1), params);
        if (job.isSmall) return job.runWhole((this.#privateMachine ??= new Machine(false)));
        return job.fitsInPieces && drive(this.#runPieces(job, checkpoint));
      }),
    );
  }

  async close(): Promise<void> {
    await this.#queue.add(() => this.#scheduler.workers?.close());
    this.#sharedMachine = this.#privateMachine = undefined;
  }

  *#runPieces(job: HostJob, checkpoint: Checkpoint): Work<true> {
    const threads = job.mostThreads(this.#scheduler.countThreads(job.launch, job.cost));
    const room = threads > 1 ? job.roomFor(threads) : undefined;
    const block = room && this.#heap.allocate(room.bytes);
    if (!block) return yield* job.runAlone((this.#privateMachine ??= new Machine(false)), checkpoint);
    try {
      return yield* job.runShared(this.#machine, block.address, room, this.#scheduler, checkpoint);
    } finally {
      this.#heap.release(block);
    }
  }

  #checkAlive(): void {
    const lost = this.#scheduler.workers?.lost;
    if (lost) throw lost;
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
    return this.#queue.inSlices(source.length, (from, to) =>
      copyBytes(target.subarray(from, to), source.subarray(from, to), sharedOffset),
    );
  }
}
