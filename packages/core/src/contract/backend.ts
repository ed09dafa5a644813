// What a backend implements: memory, and plans turned into steps. Core owns validation, ordering and chunking.
import type { Eventually } from '../base/work';
import type { Extension, Offer } from './extensions';
import type { AnyPlan, Plan } from './plan';

export type { Eventually };

/** What `cpu()`, `webgpu()` and `cuda()` return. Making one loads nothing and starts nothing. */
export interface BackendPlugin {
  readonly name: string;
  /** Opens a backend for one context, or fails with `unavailable(reason, remedy)`. */
  open(): Promise<Backend<unknown, boolean>>;
}

/** Fixed for a device: where data is cut decides how floats round, and that must never follow free memory. */
export interface Limits {
  /** Core cuts up work that would need a longer view. May be `Infinity`. */
  readonly maxViewBytes: number;
  /** Host arrays go through the device in pieces of about this size a column. */
  readonly hostChunkBytes: number;
  /** The most items in a 2-D window that should come as a `pool2d` plan: at most 128, and 0 for never. */
  readonly maxPool2dItems: number;
  /**
   * For a device that binds only a few buffers: in how many the views of any plan may lie, counting one that is both
   * read and written twice. At least 4. Core makes passes of a wider plan, or gathers its columns in scratch.
   */
  readonly maxBuffers?: number;
}

/** A plan with its code compiled and its scratch memory in hand. */
export interface Step<Buffer = unknown> {
  /** The generated source, for people to read. Make it a getter if it costs anything. */
  readonly source: string;
  /** Device memory that it holds besides its inputs and outputs, for the bench runner. */
  readonly scratchBytes?: number;
  /**
   * Queues one run and allocates no device memory. `params` has at least `paramWords` words and is never changed.
   * Once `signal` aborts the call fails, so the run may stop anywhere.
   */
  run(params: Uint32Array, signal?: AbortSignal): void;
  /** Records one run into a command encoder of the backend's own kind. */
  encode?(target: unknown, params: Uint32Array): void;
  /**
   * At once, a step for the same plan on other buffers and offsets. Either may be disposed first. It is called at any
   * time, also while a command is pending. A step that can `encode` needs it; for others core prepares the plan again.
   */
  rebind?(plan: AnyPlan<Buffer>): Step<Buffer>;
  /** Releases the scratch memory once the queued runs are done. */
  dispose(): void;
}

/**
 * Called between pieces of a run on host arrays, with the number of input items done. It reports progress, throws if
 * the call has to stop, and now and then returns a promise, to be awaited, that lets the event loop turn.
 */
export type Checkpoint = (done: number) => Eventually<void>;

type PlanOf<Buffer, Extended extends boolean> = Extended extends true ? AnyPlan<Buffer> : Plan<Buffer>;

/**
 * One in-order queue of commands on byte buffers. Core awaits each `alloc`, `write`, `prepare` and `runOnHost` before it
 * gives another command. While a `read` is pending it may give commands on other buffers, and while a `sync` is, any.
 *
 * Every failure is an `UpsweepError`. Queued work that fails rejects the pending or else the next `read` and `sync`;
 * after `device-lost`, all of them. An idle backend uses no CPU and does not keep the process alive.
 *
 * A backend that `supports` further kinds of plan sets `Extended` to `true`.
 */
export interface Backend<Buffer = unknown, Extended extends boolean = false> {
  /** The device's name, for people. */
  readonly device: string;
  /** Marks an emulated GPU, which `createContext()` passes over when a later backend opens. */
  readonly software?: boolean;
  /** Set if `f32` arithmetic never flushes subnormals to zero, which lets some operators keep a smaller state. */
  readonly keepsSubnormals?: boolean;
  readonly limits: Limits;
  /** All the device memory held now, pools and scratch included, for the bench runner. */
  readonly heldBytes?: number;

  /**
   * Whether it runs `plan`, as far as `extension` goes. Core asks for each extension that a plan needs, and lowers the
   * plan onto simpler ones if any answer is `false`. Answer by the plan's kernel and sizes and by the device alone: the
   * buffers are not final, `status` is not yet set, and the views may still be cut into pieces.
   * It asks about an `Offer` in the same way: `largePool2d` is a `pool2d` plan beyond `limits.maxPool2dItems`.
   */
  supports?(extension: Extension | Offer, plan: AnyPlan<unknown>): boolean;

  /**
   * At least `bytes` bytes (more than 0), rounded up to whole words. Unless `zeroed`, the contents may be anything.
   * Most calls allocate something small, so keep a pool. An `outbound` buffer is only the output of one plan, which
   * the host then reads, so it may lie in host memory. `label` is as a plan's.
   */
  alloc(bytes: number, zeroed: boolean, outbound?: boolean, label?: string): Eventually<Buffer>;
  /** Releases a buffer once the work queued so far is done with it. Never throws. */
  free(buffer: Buffer): void;
  /** Copies in, at any byte offset and length. Settles as soon as `data` is no longer needed. */
  write(buffer: Buffer, byteOffset: number, data: Uint8Array): Eventually<void>;
  /** Copies out, at any byte offset and length, after the work queued so far. */
  read(buffer: Buffer, byteOffset: number, into: Uint8Array): Eventually<void>;
  /**
   * Picks kernels, compiles those not yet cached, and takes scratch memory. An ordinary call runs its step once and
   * disposes of it at once, so this is a hot path. A `reusable` step is run or encoded many times.
   */
  prepare(plan: PlanOf<Buffer, Extended>, reusable: boolean): Eventually<Step<Buffer>>;
  /** Waits for the work queued so far. */
  sync(): Eventually<void>;
  /** Releases all that the backend owns, live buffers included. Nothing is pending, and nothing follows. */
  close(): Eventually<void>;

  /**
   * Fails if a buffer from `borrowArray` cannot be used, with a message that starts with `what`. Core asks about all
   * such arguments of a call together, before it gives the call's first command.
   */
  checkBorrowed?(buffer: Buffer, what: string): Promise<void>;
  /** As `write` of typed arrays joined: often thousands, of a few kilobytes each. Without it, core joins them. */
  writePieces?(buffer: Buffer, byteOffset: number, pieces: readonly ArrayBufferView[]): Eventually<void>;
  /** Calls `runs`, which only runs some reusable steps, each once. They may then go to the device as one. */
  together?(runs: () => void): void;
  /** Compiles what `prepare` will need for `plan`, while core gives other commands. Core ignores a failure. */
  compileAhead?(plan: PlanOf<Buffer, Extended>, reusable: boolean): Promise<unknown>;
  /** Loads whatever code it would otherwise import on first use. */
  preload?(): Eventually<unknown>;
  /** The bytes of a buffer without a copy, where the host can see device memory. All buffers lie in one memory. */
  map?(buffer: Buffer, byteOffset: number, byteLength: number): Uint8Array;
  /**
   * Runs a plan of any size straight on host memory, after the work queued so far. Gives `false`, having done nothing,
   * to have core stage the plan through device buffers instead.
   */
  runOnHost?(plan: PlanOf<ArrayBufferLike, Extended>, params: Uint32Array, checkpoint: Checkpoint): Eventually<boolean>;
  /** Says that `runOnHost` reads a plan's inputs through `piecesOf`. Their buffers may then be `Chunked`. */
  readonly readsPieces?: boolean;
  /** Says that a scatter plan may be `inOrder`, and that for host arrays this is the quickest way to have the last item win. */
  readonly scattersInOrder?: boolean;
}
