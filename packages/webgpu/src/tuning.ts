// Tile sizes and thresholds, as data. They decide how floats are grouped, so they depend on the device alone.

/** `items` are the choices for the rows of one thread: odd, rising, and at most 31. */
export interface TileTuning {
  readonly threads: number;
  readonly items: readonly number[];
}

export interface Tuning {
  /** The most workgroup memory that a tile takes, where the device allows as much. */
  readonly tileBytes: number;
  /** Whether loops stay rolled for every operator, and not only for heavy ones. */
  readonly rolled: boolean;
  /** The most columns that a workgroup covers while it has rows enough. */
  readonly width: number;
  readonly map: { readonly threads: number; readonly items: number };
  /** For `ballot`, `find` and `select`: at most 32 items, and fewer for wide ones. */
  readonly vote: { readonly threads: number; readonly items: number };
  /** A thread folds up to `items` in batches, and fewer while that leaves under `busyThreads` at work. */
  readonly fold: {
    readonly threads: number;
    readonly batch: number;
    readonly items: number;
    readonly busyThreads: number;
  };
  /** A thread of the exact sum takes from `leastItems` to what its counters hold, as far as `busyThreads` allows. */
  readonly exact: {
    readonly threads: number;
    readonly batch: number;
    readonly leastItems: number;
    readonly busyThreads: number;
  };
  /** Windows of up to `taps` go by a plain loop. With `loads` above 1 it is unrolled, for that many loads a thread. */
  readonly direct: { readonly taps: number; readonly taps2d: number; readonly loads: number };
  readonly scan: TileTuning;
  readonly segments: TileTuning;
  /** Up to `stride`, every window is worked out and the unwanted ones are dropped. */
  readonly slide: TileTuning & { readonly stride: number };
  /** States of up to `words` scan in a single pass, with `patience` tries for each wait. 0 words turn it off. */
  readonly singlePass: { readonly words: number; readonly patience: number };
}

const HARDWARE: Tuning = {
  tileBytes: 48 * 1024,
  rolled: false,
  width: 64,
  map: { threads: 256, items: 4 },
  vote: { threads: 256, items: 32 },
  fold: { threads: 256, batch: 8, items: 64, busyThreads: 2 ** 18 },
  exact: { threads: 128, batch: 8, leastItems: 32, busyThreads: 2 ** 19 },
  direct: { taps: 8, taps2d: 25, loads: 16 },
  scan: { threads: 256, items: [3, 7, 15, 31] },
  segments: { threads: 256, items: [3, 7, 15] },
  slide: { threads: 256, items: [3, 5, 9, 13, 17], stride: 32 },
  singlePass: { words: 0, patience: 0 },
};

/** The single pass is correct on any device, but it was measured to pay only here. */
export const NVIDIA: Tuning = { ...HARDWARE, singlePass: { words: 4, patience: 1024 } };

/** An emulator spends its time compiling, so it gets few variants and loops that stay rolled. */
const SOFTWARE: Tuning = {
  tileBytes: 32 * 1024,
  rolled: true,
  width: 16,
  map: { threads: 256, items: 1 },
  vote: { threads: 64, items: 4 },
  fold: { threads: 64, batch: 1, items: 32, busyThreads: 1 },
  exact: { threads: 64, batch: 1, leastItems: 32, busyThreads: 1 },
  direct: { taps: 8, taps2d: 25, loads: 1 },
  scan: { threads: 64, items: [3, 7] },
  segments: { threads: 64, items: [3, 7] },
  slide: { threads: 64, items: [3], stride: 32 },
  singlePass: { words: 0, patience: 0 },
};

export function tuningFor(vendor: string | undefined, software: boolean): Tuning {
  if (software) return SOFTWARE;
  return vendor === 'nvidia' ? NVIDIA : HARDWARE;
}

/** Host data goes to and from the device through `buffers` mapped buffers of `bytes`; small writes go by the queue. */
export const STAGING = { bytes: 8 * 2 ** 20, buffers: 3, queueBytes: 256 * 1024 } as const;

export const HOST_CHUNK_BYTES = 64 * 2 ** 20;
export const POOL = { bytes: 512 * 2 ** 20, buffers: 256 } as const;
export const CACHED_PIPELINES = 256;
