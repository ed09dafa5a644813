// The addon's interface. Failures are plain errors whose message opens with the name of the CUDA status.

/** Raised along with the one in native/addon.cc whenever this interface changes. */
export const REVISION = 3;

/** A stream, event, module or function. */
export type Handle = number;

/** A program in the form that the driver loads. */
export interface Binary {
  readonly image: Uint8Array;
  /** The linker's name for each of the program's kernels. */
  readonly symbols: readonly string[];
  readonly log: string;
}

export interface NativeCompiler {
  /** Major times 1,000 plus minor times 10, as the driver counts. */
  readonly version: number;
  readonly architectures: readonly number[];
  compile(source: string, names: readonly string[], flags: readonly string[]): Promise<Binary>;
}

export interface NativeDevice {
  readonly name: string;
  readonly memoryBytes: number;
  readonly driverVersion: number;
  attribute(id: number): number;

  alloc(bytes: number): Promise<number>;
  allocPinned(bytes: number): Promise<number>;
  /** Releases memory or a module. */
  release(handle: Handle): Promise<void>;
  /** Has the engine find the objects that nobody can reach. Their finalizers run at a later turn. */
  collectGarbage(): void;
  /** Releases all that was made through this object. No other promise of it may be pending. */
  close(): Promise<void>;

  /** Copies part of a host array into pinned memory, and is done when it returns. */
  stage(pinned: number, host: Uint8Array, offset: number, bytes: number, threads: number): void;
  /** The same for whole arrays, one after another, of `bytes` in all. */
  gather(pinned: number, hosts: readonly ArrayBufferView[], bytes: number, threads: number): void;
  unstage(pinned: number, host: Uint8Array, offset: number, bytes: number, threads: number): void;
  upload(stream: Handle, to: number, pinned: number, bytes: number): void;
  download(stream: Handle, pinned: number, from: number, bytes: number): void;
  copy(stream: Handle, to: number, from: number, bytes: number): void;
  fill(stream: Handle, address: number, bytes: number, value: number): void;
  /** Blocks until the data has arrived, and follows no stream. */
  uploadPageable(to: number, host: ArrayBufferView): void;

  createStream(): Handle;
  createEvent(timed: boolean): Handle;
  record(stream: Handle, event: Handle): void;
  /** Holds back the stream's later work until the event, as last recorded, has passed. */
  follow(stream: Handle, event: Handle): void;
  /** Whether the event has passed, or does so within the given time. */
  poll(event: Handle, microseconds: number): boolean;
  elapsed(start: Handle, end: Handle): number;

  loadModule(image: Uint8Array): Promise<Handle>;
  loadFunction(module: Handle, symbol: string): Promise<Handle>;
  functionAttribute(kernel: Handle, id: number): number;
  setFunctionAttribute(kernel: Handle, id: number, value: number): void;
  occupancy(kernel: Handle, threads: number, sharedBytes: number): number;
  /** `shape`: grid, block and cluster (three words each; 0 for no cluster), shared bytes, and 1 if cooperative. */
  launch(stream: Handle, kernel: Handle, shape: Uint32Array, packed: ArrayBufferView, offsets?: Uint32Array): void;
}

export interface Addon {
  readonly revision: number;
  openDevice(library: string, ordinal: number): Promise<NativeDevice>;
  /** `companions` are libraries to load beside it. */
  openCompiler(library: string, companions: readonly string[]): Promise<NativeCompiler>;
}
