// Tile sizes and thresholds. They decide how floats are grouped, so a change here may change the last bits of results.
// Counts of items are upper bounds: wide items and long operators get fewer.

export const TUNING = {
  limits: { maxViewBytes: Infinity, hostChunkBytes: 64 * 2 ** 20, maxPool2dItems: 16 },
  /** Launches that need a larger board get one of their own. */
  sharedBoardBytes: 2 ** 20,

  /** Blocks that stage their items prefetch others, so far ahead that this share of the L2 cache lies between. */
  prefetchShare: 1 / 16,

  operator: {
    /** From this many expression nodes on, loops are unrolled less and compiled once. */
    longNodes: 200,
    longUnroll: 5,
    /** Folds of up to so many items are compiled as if they were long, which halves the wait for a first call. */
    briefItems: 2 ** 20,
    briefUnrolls: [
      { maxNodes: 16, unroll: 16 },
      { maxNodes: 40, unroll: 8 },
      { maxNodes: Infinity, unroll: 5 },
    ],
    /** A function of this many nodes is called rather than inlined. */
    calledNodes: 160,
    /** The same for `combine` in brief code, since a kernel has it in some seven places. */
    briefCalledNodes: 25,
    /** The same for one that reads tables. A call would have each thread copy their addresses to local memory. */
    calledLoadingNodes: 400,
    /** Kernels are held to `registers` a thread, for the sake of occupancy, if the state has at most this many bytes. */
    lightStateBytes: 12,
    registers: 64,
  },

  /** Map, find and the exact sum. `runs` is how many 16-byte loads a thread has in flight. */
  batch: { threads: 256, runs: 4, items: 32 },
  ballot: { threads: 512, threadBytes: 128 },

  /** Scatters that add, or keep the least or the greatest. */
  tally: {
    threads: 512,
    runs: 4,
    items: 16,
    /** Each place gets up to `maxCopies` slots while the table stays within this share of a block's shared memory. */
    tableShare: 0.45,
    maxCopies: 32,
    /** Of outputs that do not fit, a block keeps so many places, and starts afresh after so many batches. */
    cachedPlaces: 2048,
    cachedBatches: 16,
  },

  rows: {
    threads: 256,
    runs: 4,
    items: 32,
    /** The longest chain of combines in one thread. */
    maxBatches: 64,
    /** Lines are cut up until the launch has this many blocks a multiprocessor. */
    blocksPerMultiprocessor: 64,
    /** The same for states that are costly to merge. Up to `maxStateBytes` they are held to the usual registers. */
    heavy: { minStateBytes: 16, maxStateBytes: 20, blocksPerMultiprocessor: 16 },
    /** And for brief code that calls its `combine`. */
    called: { blocksPerMultiprocessor: 2 },
    /** A line of this many items gets whole blocks, however many lines there are. */
    splitItems: 8192,
  },
  columns: { threads: 256, threadBytes: 64, width: 64, maxBatches: 64, blocksPerMultiprocessor: 32 },
  /** A thread takes two windows, or as many as give it `loads` loads. */
  small: { threads: 256, threadBytes: 144, loads: 8, maxWindow: 8 },
  segments: { threads: 256, threadBytes: 124, registers: 50 },

  /** Scans and compaction with one tile a block. */
  chain: { threads: 256, threadBytes: 124, registers: 64 },
  /** The same from `minBytes` of input on, for small states: blocks stay, and have `stages` tiles under way. */
  pipeline: {
    /**
     * The first that fits in shared memory. `lag` is the rounds between a tile's total and its results: at least 2, and
     * less than `stages`. A shape that `holds` keeps the waiting tiles in registers.
     */
    shapes: [
      { threads: 512, threadBytes: 108, registers: 84, stages: 4, lag: 2, holds: false },
      { threads: 512, threadBytes: 60, registers: 84, stages: 5, lag: 3, holds: false },
      { threads: 384, threadBytes: 76, registers: 128, stages: 5, lag: 3, holds: true },
      { threads: 512, threadBytes: 44, registers: 84, stages: 4, lag: 2, holds: false },
    ],
    /** Extra warps: one posts totals, and the others look back. */
    scouts: 4,
    minBytes: 2 ** 25,
    maxTotalBytes: 24,
    /** Larger totals leave no registers for items. */
    maxHoldingBytes: 8,
  },
  scanColumns: { threads: 256, threadBytes: 124, width: 32 },

  slide: {
    /**
     * For narrow rows, by the size of the state: a block and the chunk of each thread, and then larger ones for where
     * the halo would be more than `haloShare` of that block.
     */
    staged: [
      {
        maxStateBytes: 8,
        shapes: [
          { threads: 256, threadBytes: 132, registers: 64 },
          { threads: 512, threadBytes: 180, registers: 64 },
        ],
      },
      {
        maxStateBytes: 12,
        shapes: [
          { threads: 256, threadBytes: 180, registers: 84 },
          { threads: 256, threadBytes: 300, registers: 128 },
          { threads: 512, threadBytes: 132, registers: 64 },
        ],
      },
      {
        maxStateBytes: Infinity,
        shapes: [
          { threads: 256, threadBytes: 300, registers: 128 },
          { threads: 512, threadBytes: 360, registers: 128 },
        ],
      },
    ],
    /** The same for wide rows. */
    direct: { threads: 256, threadBytes: 68, registers: 64 },
    /** The same for long windows of 32-bit items with states of two words, whose totals are costly to store. */
    pairs: { threads: 128, threadBytes: 376, registers: 168 },
    /**
     * For large states: the first shape that fits. A thread takes up to `runs` runs of `run` windows; both are odd, and
     * give at most 32. `haloThreads` give no results, so that the others load a multiprocessor's schedulers evenly.
     */
    runs: {
      minStateBytes: 16,
      /** For brief code, these come first. */
      briefShapes: [
        { maxStateBytes: 40, threads: 256, haloThreads: 0, mostHalo: 128, registers: 128, run: 1, runs: 5 },
      ],
      shapes: [
        { maxStateBytes: 40, threads: 128, haloThreads: 0, mostHalo: 24, registers: 128, run: 5, runs: 5 },
        { maxStateBytes: 20, threads: 320, haloThreads: 64, mostHalo: 64, registers: 64, run: 5, runs: 5 },
        { maxStateBytes: 20, threads: 512, haloThreads: 0, mostHalo: 192, registers: 64, run: 5, runs: 5 },
        { maxStateBytes: 40, threads: 320, haloThreads: 64, mostHalo: 64, registers: 96, run: 5, runs: 5 },
        { maxStateBytes: 40, threads: 192, haloThreads: 64, mostHalo: 64, registers: 112, run: 5, runs: 5 },
        { maxStateBytes: 40, threads: 512, haloThreads: 64, mostHalo: 256, registers: 128, run: 5, runs: 5 },
      ],
    },
    haloShare: 0.3,
    minItems: 5,
    /** The most rows of a chunk for a long operator. */
    longItems: 11,
    width: 64,
    haloWidth: 32,
    /** Windows are folded one by one while that reads each item at most this often. */
    maxOverlap: 4,
    /** They are, too, if a column has fewer starts than this, or if there are this many starts an item or result. */
    minStarts: 4,
    maxSpareStarts: 4,
  },

  groups: {
    threadBytes: 128,
    /** A table may take this share of a block's shared memory. Core sorts where it would need more. */
    tableShare: 0.49,
    /** A warp's stretch has so many items for each group, and so many rows of 32: the most while `busyWarps` are left. */
    itemsPerGroup: { least: 2, most: 16 },
    rows: { least: 16, most: 8192 },
    busyWarps: 8,
    /** Floats are combined in a slot this often before it starts afresh. Less than 128. */
    chain: 64,
    /** How many rows are scanned together, so that their shuffles overlap. */
    together: 4,
  },

  quantile: {
    items: 9,
    registers: 64,
    /** A window gets the first block of whose tile it takes at most that share. */
    blocks: [
      { threads: 256, windowShare: 0.25 },
      { threads: 512, windowShare: 0.6 },
    ],
    /** Core has networks for shorter windows, and packs shorter lines into its tiles. */
    shortestWindow: 33,
    shortestLine: 1024,
  },

  sort: {
    /** A thread for each line of up to `longest` items. */
    network: { threads: 128, shortest: 4, longest: 32 },
    /** Three sizes of block, for the lines that fit in one. */
    blocks: [
      { threads: 32, threadBytes: 128, registers: 96 },
      { threads: 256, threadBytes: 128, registers: 84 },
      { threads: 1024, threadBytes: 128, registers: 64 },
    ],
    /** Below this many lines a multiprocessor, only the middle size is used. */
    fewLines: 0.5,
    lists: { threads: 256 },
    sweep: {
      /** The first of which there are `leastTiles` a multiprocessor, or else the last. Each digit needs a thread. */
      tiles: [
        { threads: 1024, threadBytes: 128, registers: 64 },
        { threads: 512, threadBytes: 128, registers: 64 },
        { threads: 512, threadBytes: 64, registers: 64 },
      ],
      leastTiles: 3,
      /** How many earlier tiles are read at once. */
      look: 8,
      /** Shared memory for the counts of all digits. */
      binBytes: 2 ** 17,
    },
  },

  /** Windows over time. A block stages `slack` more than its share of the items where its windows begin. */
  times: { threads: 128, threadBytes: 300, maxItems: 7, registers: 72, leaf: 8, maxSpread: 32, slack: 0.15 },

  /** 2-D windows that slide. A thread holds `threadBytes` of states, for windows of `items` items in all. */
  planes: {
    threads: 128,
    threadBytes: 160,
    registers: 96,
    items: 512,
    longItems: 25,
    maxInner: 4,
    maxWidth: 16,
    maxBandRows: 60,
  },

  /** Rows of fewer items than this go through shared memory. */
  stagedColumns: 32,
};

export type Tuning = typeof TUNING;
