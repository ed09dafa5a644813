// Tile sizes and thresholds, as data. They decide how floats are grouped, so they depend on the device alone.

/** `items` are the choices for the rows of one thread, rising. They are powers of two, as is `threads` in a table. */
export interface TileTuning {
  readonly threads: number;
  readonly items: readonly number[];
  /** The most words of states that a thread holds. */
  readonly registers: number;
}

export interface SortTuning {
  /** For spans of up to `longest` items, at most 32. A thread works on 1, 2 or 4 `items` at once. */
  readonly tiny: { readonly threads: number; readonly items: number; readonly longest: number };
  /** Two sizes of tile for the spans that fit in one. The large one also sorts longer spans, a digit at a time. */
  readonly small: { readonly threads: number; readonly items: number };
  readonly large: SortTuning['small'];
  /** Takes its place for very many pairs of words, whose short runs of writes would waste memory's time. */
  readonly huge?: SortTuning['small'] & { readonly leastItems: number };
  /** The most words that a thread holds of its items and their places. */
  readonly registers: number;
  /** Subgroups of at least `leastLanes` rank by ballots. A workgroup has up to `teams` of them, or else `maskTeams`. */
  readonly leastLanes: number;
  readonly teams: number;
  readonly maskTeams: number;
  /** Up to `chunkTiles` tiles share their counts, while that leaves `busyGroups` workgroups. */
  readonly chunkTiles: number;
  readonly busyGroups: number;
  readonly count: { readonly threads: number; readonly items: number; readonly copies: number };
  readonly starts: { readonly threads: number; readonly items: number };
}

/** For pools of one dense line of aligned words. */
export interface LineTuning {
  readonly leastItems: number;
  /** The choices for the rows of a thread, in eights. A window has to fill `leastThreads`. */
  readonly items: readonly number[];
  readonly leastThreads: number;
  /** The most words of states that a thread holds, and of states and items that a workgroup does. */
  readonly registers: number;
  readonly groupRegisters: number;
  /** A workgroup walks up to so many `blocks`, while `busyGroups` are left. It loads one block more. */
  readonly blocks: number;
  readonly busyGroups: number;
}

export interface Tuning {
  /** Whether loops stay rolled for every operator, and not only for heavy ones. */
  readonly rolled: boolean;
  /** The most columns that a workgroup covers while it has rows enough. */
  readonly width: number;
  /** From this many columns on, loads coalesce without a trip through workgroup memory. */
  readonly wideColumns: number;
  readonly map: { readonly threads: number; readonly items: number };
  readonly ballotThreads: number;
  /** For `find` and `select`: at most 32 items, and fewer for wide ones. */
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
  /** Windows of up to `taps` go by a plain loop. Where it is unrolled, a thread makes about `loads` loads. */
  readonly direct: { readonly taps: number; readonly loads: number };
  /**
   * 2-D windows of up to `taps` take one pass. A thread makes about `loads` loads, or `sharedLoads` where its windows
   * overlap, and holds at most `registers` words of results.
   */
  readonly planes: {
    readonly taps: number;
    readonly loads: number;
    readonly sharedLoads: number;
    readonly registers: number;
  };
  /** A workgroup takes up to `tiles` in a row, while `busyGroups` are left: it starts once, and its cache is warm. */
  readonly walk: { readonly tiles: number; readonly busyGroups: number };
  /** From this many workgroups on, an active length sizes the dispatch. Fewer start and stop sooner than that pays. */
  readonly indirectGroups: number;
  /**
   * A thread of a scatter loads `items` at a time, or twice as many for a table and much data. Small outputs get a table of at least `tableWords` in each workgroup
   * of `threads`, with up to `copies` of each entry. It takes up to `reuse` items a word, while `busyGroups` are left.
   */
  readonly scatter: {
    readonly items: number;
    readonly threads: number;
    readonly tableWords: number;
    readonly copies: number;
    readonly reuse: number;
    readonly busyGroups: number;
  };
  /** A thread of a tile has more than `leastItems` only while that leaves `busyThreads` at work. */
  readonly unrolling: { readonly leastItems: number; readonly busyThreads: number };
  /** On up to `items`, an operator with more `words` of state or `nodes` in its combine is planned as a heavy one. */
  readonly brief: { readonly items: number; readonly words: number; readonly nodes: number };
  readonly scan: TileTuning;
  /** For `wideColumns` or more. */
  readonly wideScan: TileTuning;
  /** For a single column of at least `leastRows`, where the further levels of a small tile no longer count. */
  readonly longScan: TileTuning & { readonly leastRows: number };
  /**
   * Flat states of up to `fields`, none an `f64`, scan by shuffles, in subgroups of at least `leastLanes`. With
   * `quadItems` or more a thread, aligned words move four at a time. Where they cannot, a thread of a flat scan has
   * at most `wordItems`, since each takes more registers.
   */
  readonly laneScan: TileTuning & {
    readonly fields: number;
    readonly leastLanes: number;
    readonly quadItems: number;
    readonly wordItems?: number;
  };
  readonly segments: TileTuning;
  /** A window has at least a thread's `items`, so one choice must be at most `direct.taps + 1`. */
  readonly slide: readonly TileTuning[];
  /** Costly operators work a thread at a time, on runs of up to `items`, of which a `slice` moves at once. */
  readonly serial: { readonly threads: number; readonly items: number; readonly slice: number };
  /** From this many items on, flat windows move in quads, within the bounds of `QUAD_SLIDE`. */
  readonly quadSlideFrom: number;
  readonly line: LineTuning;
  /** Windows over time. A thread keeps a state for each of its `results`: at most 32, and few enough for the cache. */
  readonly timePool: { readonly threads: number; readonly results: number };
  /** Up to this stride, every window is worked out and the unwanted ones are dropped. */
  readonly slideStride: number;
  readonly sort: SortTuning;
  readonly groups: {
    /** Core sorts instead where subgroups are narrower, or a table would be larger. */
    readonly leastLanes: number;
    readonly tableBytes: number;
    /** How many words of items a thread loads at once. */
    readonly itemWords: number;
    /** A workgroup's stretch has so many items for each slot of its table: the most while `busyGroups` are left. */
    readonly itemsPerGroup: { readonly least: number; readonly most: number };
    readonly busyGroups: number;
    /** Floats are combined in a slot this often before it starts afresh. */
    readonly chain: number;
  };
  readonly quantile: {
    /** A window gets the first tile of which it takes at most that share. */
    readonly tiles: readonly { readonly threads: number; readonly items: number; readonly windowShare: number }[];
    /** Core has networks for shorter windows, and packs shorter lines into its tiles. */
    readonly shortestWindow: number;
    readonly shortestLine: number;
  };
  /** Compaction and scans by shuffles take a single pass, with this many tries for each wait. 0 turns that off. */
  readonly patience: number;
  /** Where `tiles` or more crowd the device, each waits for so many `shuffles` before its first try. */
  readonly pause: { readonly tiles: number; readonly shuffles: number };
}

export const HARDWARE: Tuning = {
  rolled: false,
  width: 64,
  wideColumns: 16,
  map: { threads: 256, items: 4 },
  vote: { threads: 256, items: 32 },
  fold: { threads: 256, batch: 16, items: 256, busyThreads: 2 ** 18 },
  exact: { threads: 128, batch: 32, leastItems: 32, busyThreads: 2 ** 19 },
  direct: { taps: 8, loads: 16 },
  planes: { taps: 25, loads: 16, sharedLoads: 24, registers: 32 },
  walk: { tiles: 4, busyGroups: 2 ** 12 },
  indirectGroups: 2 ** 8,
  scatter: { items: 8, threads: 512, tableWords: 2048, copies: 32, reuse: 128, busyGroups: 2 ** 10 },
  unrolling: { leastItems: 4, busyThreads: 2 ** 18 },
  brief: { items: 2 ** 20, words: 2, nodes: 16 },
  scan: { threads: 128, items: [2, 4, 8, 16], registers: 32 },
  wideScan: { threads: 256, items: [2, 4, 8, 16], registers: 32 },
  longScan: { threads: 128, items: [2, 4, 8, 16], registers: 48, leastRows: 2 ** 22 },
  laneScan: {
    threads: 256,
    items: [4, 8, 16, 32],
    registers: 48,
    fields: 1,
    leastLanes: 16,
    quadItems: 8,
  },
  segments: { threads: 64, items: [2, 4, 8, 16], registers: 32 },
  slide: [64, 128, 256].map((threads) => ({ threads, items: [2, 4, 8, 16], registers: 48 })),
  serial: { threads: 64, items: 32, slice: 4 },
  quadSlideFrom: Infinity,
  line: {
    leastItems: Infinity,
    items: [8, 16, 24],
    leastThreads: 24,
    registers: 80,
    groupRegisters: 52_000,
    blocks: 16,
    busyGroups: 2 ** 10,
  },
  timePool: { threads: 128, results: 8 },
  slideStride: 32,
  sort: {
    tiny: { threads: 256, items: 4, longest: 32 },
    small: { threads: 32, items: 16 },
    large: { threads: 256, items: 15 },
    registers: 48,
    leastLanes: 8,
    teams: 8,
    maskTeams: 4,
    chunkTiles: 16,
    busyGroups: 2 ** 11,
    count: { threads: 256, items: 15, copies: 4 },
    starts: { threads: 256, items: 8 },
  },
  groups: {
    leastLanes: 8,
    tableBytes: 2 ** 15,
    itemWords: 16,
    itemsPerGroup: { least: 2, most: 16 },
    busyGroups: 2 ** 11,
    chain: 64,
  },
  quantile: {
    tiles: [
      { threads: 256, items: 9, windowShare: 0.25 },
      { threads: 512, items: 9, windowShare: 0.6 },
    ],
    shortestWindow: 33,
    shortestLine: 1024,
  },
  ballotThreads: 256,
  patience: 0,
  pause: { tiles: 2 ** 9, shuffles: 64 },
};

/** The single pass is correct on any device, but it was measured to pay only here. */
export const NVIDIA: Tuning = {
  ...HARDWARE,
  vote: { threads: 512, items: 32 },
  sort: { ...HARDWARE.sort, huge: { threads: 512, items: 16, leastItems: 2 ** 26 }, teams: 16 },
  longScan: { ...HARDWARE.longScan, threads: 32 },
  slide: [{ ...HARDWARE.slide[0]!, threads: 32 }, ...HARDWARE.slide],
  laneScan: { ...HARDWARE.laneScan, threads: 512, wordItems: 24 },
  // Small workgroups halve the threads at work, whose own arrays then stay in the cache.
  serial: { ...HARDWARE.serial, threads: 32 },
  patience: 1024,
  quadSlideFrom: 2 ** 22,
  line: { ...HARDWARE.line, leastItems: 2 ** 23 },
  indirectGroups: 2 ** 13,
};

/** An emulator spends its time compiling, so it gets few variants and loops that stay rolled. */
export const SOFTWARE: Tuning = {
  rolled: true,
  width: 16,
  wideColumns: 4,
  map: { threads: 256, items: 1 },
  vote: { threads: 64, items: 4 },
  fold: { threads: 64, batch: 1, items: 32, busyThreads: 1 },
  exact: { threads: 64, batch: 1, leastItems: 32, busyThreads: 1 },
  direct: { taps: 8, loads: 1 },
  planes: { taps: 25, loads: 1, sharedLoads: 1, registers: 0 },
  walk: { tiles: 2, busyGroups: 8 },
  indirectGroups: 2 ** 4,
  scatter: { items: 2, threads: 64, tableWords: 512, copies: 2, reuse: 8, busyGroups: 2 },
  unrolling: { leastItems: 8, busyThreads: 1 },
  brief: { items: 0, words: 0, nodes: 0 },
  scan: { threads: 64, items: [8], registers: 0 },
  wideScan: { threads: 64, items: [8], registers: 0 },
  longScan: { threads: 64, items: [8], registers: 0, leastRows: 0 },
  laneScan: { threads: 64, items: [8], registers: 0, fields: 0, leastLanes: 4, quadItems: 8 },
  segments: { threads: 64, items: [4], registers: 0 },
  slide: [{ threads: 64, items: [4], registers: 0 }],
  serial: { threads: 64, items: 16, slice: 2 },
  quadSlideFrom: Infinity,
  line: HARDWARE.line,
  timePool: { threads: 64, results: 8 },
  slideStride: 32,
  sort: {
    ...HARDWARE.sort,
    tiny: { threads: 64, items: 1, longest: 16 },
    small: { threads: 64, items: 32 },
    large: { threads: 64, items: 32 },
    registers: 128,
    leastLanes: 4,
    teams: 16,
    busyGroups: 8,
    count: { threads: 64, items: 32, copies: 1 },
    starts: { threads: 64, items: 2 },
  },
  groups: { ...HARDWARE.groups, leastLanes: 4, itemWords: 4, busyGroups: 8 },
  quantile: { ...HARDWARE.quantile, tiles: [{ threads: 64, items: 27, windowShare: 0.6 }] },
  ballotThreads: 64,
  patience: 0,
  pause: HARDWARE.pause,
};

export function tuningFor(vendor: string | undefined, software: boolean): Tuning {
  if (software) return SOFTWARE;
  return vendor === 'nvidia' ? NVIDIA : HARDWARE;
}

/** Past any of these an operator is heavy: so much code, mostly emulated arithmetic, that unrolling gains nothing. */
export const HEAVY = { nodes: 150, words: 8, f64Nodes: 1 } as const;

/** An item function with more than `light` nodes is not unrolled as far, and one with more than `heavy` not at all. */
export const ITEM_NODES = { light: 40, heavy: 80 } as const;

/** Data that would make fewer `tiles` of a vote gets tiles of `items`, which spread wider and compile sooner. */
export const SMALL_VOTE = { tiles: 16, items: 4 } as const;

export const FOLD = {
  /** Neighbouring threads that together read a whole sector of memory. */
  sectorThreads: 8,
  /** Wider states are folded an item at a time. */
  batchedWords: 6,
  /** Wider states get no double batch. */
  doubledWords: 4,
  shortBatch: 4,
  /** The most batches that a thread combines in a row. */
  chain: 32,
  /** A thread with this many items is in a large first level, where a double batch repays its latency and its code. */
  longShare: 128,
  /** A state of one word costs little to pass between threads, so more of them, with shorter shares, end sooner. */
  wordItems: 128,
} as const;

export const TILE = {
  /** Room for a kernel's small variables, and for the padding between arrays. */
  spareBytes: 768,
  /** A tile keeps this many rows where it can, so that each level of a scan is far smaller than the last. */
  leastRows: 64,
  /** Fewer columns than this would split the lines of the cache. */
  leastWidth: 16,
  /** Blocks of columns get narrower where they would cover more than this many times the columns. */
  idleColumns: 1.2,
} as const;

export const SERIAL = {
  /** Runs move through workgroup memory if an item and a result have no more words, and few threads then idle. */
  stagedWords: 6,
  idleThreads: 1.25,
  /** States of up to this many words slide in runs of half the length, and slices of twice. */
  narrowWords: 4,
} as const;

/** Windows are folded one by one while that reads each item no more often than this. */
export const MOST_READS = 2;

/** Quads pay for states of up to `words`, and windows that fit a tile of up to `threads`. */
export const QUAD_SLIDE = { words: 3, threads: 512 } as const;

/** The model by which a sliding tile is chosen. */
export const SLIDE_COST = {
  /** What a thread costs besides its items, in items. */
  thread: 6,
  /** What each thread of a workgroup adds to the time that all spend at barriers. */
  barrier: 1 / 1000,
  /** What a tile costs, beside others, if it is one subgroup and so needs no scan across them. */
  lone: 0.9,
  /** A tile that covers only this many of the columns costs double, since it reads part of each line of the cache. */
  narrowWidth: 8,
  /** What lines that are packed end to end cost, beside lines with tiles of their own. */
  packing: 2,
  /** What a window that needs a seed costs, beside one that fits its tile. */
  seed: 1.4,
  /** A tile that is cut to its window has a multiple of this many threads. */
  threadStep: 32,
} as const;

/** Buffers have sizes in powers of two from `smallestBytes`, and above `coarseBytes` in sixteenths of one. */
export const BUFFER_SIZES = { smallestBytes: 256, coarseBytes: 2 ** 20 } as const;

/** Host data goes to and from the device through `buffers` mapped buffers of `bytes`; small writes go by the queue. */
export const STAGING = { bytes: 16 * 2 ** 20, buffers: 3, queueBytes: 256 * 1024 } as const;

/** How often a browser that does not look by itself is made to look for finished work. */
export const NUDGE_MILLISECONDS = 1;

export const HOST_CHUNK_BYTES = 64 * 2 ** 20;
export const POOL = { bytes: 512 * 2 ** 20, buffers: 256 } as const;
export const CACHED_PIPELINES = 256;
