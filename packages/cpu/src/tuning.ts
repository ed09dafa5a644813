// Tile sizes and thresholds. "Work" is items times `costOf(kernel)`: about one vector instruction for four items.

/** These decide how floats are grouped, so nothing here may follow the machine or the number of threads. */
export const SHAPES = {
  /** Items in a tile: what one task takes, and what a host array is copied by. A multiple of 32. */
  tileItems: 16_384,
  /** The most float combines in a row before a total goes into a tree. */
  chain: 32,
  /** The same in a scan. A multiple of 4. */
  scanChain: 64,
  /** A fold of at most this many vectors is a plain loop. */
  shortFoldPacks: 32,
  /** With at most this many nodes in `lift` and `combine`, that loop takes four vectors at a time. */
  cheapNodes: 14,

  /** Rows of up to this many items go four at a time. Three of them must fit `OVERREAD_BYTES`. */
  shortRowItems: 31,

  /** Columns are worked in strips whose running states take about this many bytes. */
  stripBytes: 4096,
  /** Rows that a strip reads side by side: few enough for the cache's ways and the prefetcher. */
  stripRows: 8,
  /** Items in a block of columns. */
  blockItems: 131_072,

  /** Windows of up to this many items are combined one by one. A dilated one could be scanned in one lane only. */
  directWindow: { dense: 4, strided: 8, dilated: 32 },
  /** The most bytes of suffix states that a group of windows keeps. */
  suffixBytes: 65_536,
  /** Vectors under a leaf of the tree of totals that long windows use. */
  leafPacks: 64,
  /** A window of more vectors than this uses the tree even if it stands alone, so that threads share it. */
  loneWindowPacks: 65_536,

  /** Host arrays of up to this size and work are copied whole and run at once. */
  smallHostBytes: 1 << 19,
  smallHostWork: 1 << 23,
  /** A host array goes through one thread's cache unless a tile needs more bytes than this... */
  hostTileBytes: 1 << 22,
  /** ...or an item costs so much that threads repay the copy into shared memory. */
  hostItemCost: 36,
  /** What core stages at a time. */
  hostChunkBytes: 1 << 25,
} as const;

/** These only move work about, and never change a result. */
export const PACE = {
  /** A function of more nodes than this is called rather than inlined. */
  inlineNodes: 120,
  /** A job of less work runs on the calling thread: waking another would take longer. */
  inlineWork: 1 << 22,
  /** The work that repays waking one more thread. */
  threadWork: 1 << 21,
  /** The work that a thread claims at a time. */
  batchWork: 1 << 20,
  /** How long the calling thread works before it lets the event loop turn, in milliseconds. */
  sliceMs: 8,
  /** Bytes copied or cleared between looks at the clock. */
  copyBytes: 1 << 20,
  /** Kernels kept compiled, for each memory and each worker. */
  cachedKernels: 128,
} as const;
