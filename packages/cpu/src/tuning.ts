// Tile sizes and thresholds. "Work" is items times `costOf(kernel)`: about one vector instruction for four items.

/** These decide how floats are grouped, so nothing here may follow the machine or the number of threads. */
export const SHAPES = {
  /** Items in a tile: what one task takes, and what a host array is copied by. A multiple of 32. */
  tileItems: 16_384,
  /** The most float combines in a row before a total goes into a tree. */
  chain: 32,
  /** The same in a scan. A multiple of 4. */
  scanChain: 64,
  /** In a window, the same for fields that round but are no plain sums. */
  tangleChain: { f32: 256, f64: 2048 },
  /** A line of at least this many items repays a larger state that takes fewer instructions. */
  longLine: 4096,
  /** A fold of at most this many vectors is a plain loop. */
  shortFoldPacks: 32,
  /** With at most this many nodes in `lift` and `combine`, that loop takes four vectors at a time. */
  cheapNodes: 14,
  /** With at most this many in `combine`, a scan spends more combines to wait for fewer. */
  plainNodes: 20,
  /** Windows of four states that take more bytes than this are scanned one step at a time. */
  largePackBytes: 64,

  /** Rows of up to this many items go four at a time. Three of them must be within what `NEAR_STEP` allows. */
  shortRowItems: 31,
  /** So do segments of that length, in a tile where they have at most this many items on average. */
  shortSegmentItems: 12,
  /** How many rows make a task. */
  shortRowTask: 2048,

  /** Columns are worked in strips whose running states take about this many bytes. */
  stripBytes: 4096,
  /** Rows that a strip reads side by side: few enough for the cache's ways and the prefetcher. */
  stripRows: 8,
  /** Rows of up to this many vectors share cache lines, so a whole chain of them is read at a time. */
  narrowPacks: 16,
  /** Items in a block of columns. */
  blockItems: 131_072,

  /** Windows of up to this many items are combined one by one. A dilated one could be scanned in one lane only. */
  directWindow: { dense: 4, strided: 8, dilated: 32 },
  /** The same for windows of which at most this many hold any one item. */
  apartWindow: { size: 31, overlap: 2 },
  /** The loop over a window of up to this many items is written out. */
  unrolledWindow: 5,
  /** 2-D windows of up to this many items take one pass. */
  planeWindow: 32,
  /** So do those of an operator with one field, whose height and width add up to at most this. */
  planeWindowSides: 18,
  /** The bytes of the rows of states that such a pass keeps. */
  ringBytes: 1 << 15,
  /** The rows of a band, for each that it shares with the next. */
  bandRowsAShared: 8,
  /** The most bytes of suffix states that a group of windows keeps. */
  suffixBytes: 1 << 18,
  /** Vectors under a leaf of the tree of totals that long windows use. */
  leafPacks: 64,
  /** A window of more vectors than this uses the tree even if it stands alone, so that threads share it. */
  loneWindowPacks: 65_536,

  /** A table of groups takes at least this many items, and this many for each of its entries. */
  tableItems: { least: 1 << 17, anEntry: 4 },
  mostTables: 64,
  /** Up to this size, each lane has a table too, so that a run of one group makes no lane wait. */
  laneTableBytes: 8192,
  /** More groups than this are sorted instead. */
  mostGroups: 1 << 24,
  /** The same for a scan, and for a reduce whose entries keep chains. */
  largeEntries: { least: 4096, anItem: 1 / 2, most: 1 << 22 },

  /** Host arrays of up to this size and work are copied whole and run at once. */
  smallHostBytes: 1 << 19,
  smallHostWork: 1 << 23,
  /** A host array is worked through in pieces, unless one task needs more bytes than this. */
  hostTaskBytes: 1 << 22,
  /** What core stages at a time. */
  hostChunkBytes: 1 << 25,
} as const;

/** What things cost, beside one node of the IR. */
export const COSTS = {
  /** A load and a store. */
  memory: 6,
  /** A byte between two items of a strided column. */
  gapByte: 2,
  /** A lowered `exp` or `log`. */
  transcendental: 30,
  /** Reading or writing four places that may lie anywhere. */
  scattered: 20,
  exactSum: 10,
  /** Finding the ends of a window over time. */
  timeSearch: 80,
  /** One pass of a sort. */
  sortPass: 24,
  /** Sorting the items of a rolling quantile, and following its pointer. */
  quantile: 300,
  /** The combines for an item of a pool. */
  poolCombines: 3,
  /** The two scans of a group of windows, in items totalled for each item that the group moves on by. */
  groupScans: 4,
} as const;

/** These only move work about, and never change a result. */
export const PACE = {
  /** A function of more operations than this is called rather than inlined. So is a shorter one where it seldom runs. */
  inlineNodes: 100,
  seldomInlineVectors: 16,
  /** Code for the ends of a line seldom runs if the line has this many tiles or rounds. */
  roundsAnEdge: 16,
  /** A job of less work runs on the calling thread: waking another would take longer. */
  inlineWork: 1 << 22,
  /** Workers start once long jobs have come to this much work: about as long as starting them takes. */
  startWork: 1 << 29,
  /** The work that repays waking one more thread. */
  threadWork: 1 << 21,
  /** The work that a thread claims at a time. */
  batchWork: 1 << 20,
  /** A thread scatters into a table of its own only if it has this many items for each place. */
  itemsAPlace: 2,
  /** Up to this many places, each lane has a table too, so that a run of equal places makes no lane wait. */
  laneTablePlaces: 2048,
  /** The items that a table of groups takes in one round. */
  roundItems: 1 << 20,
  /** Threads share a host array if its work for each byte repays the copies into shared memory and back. */
  hostByteWork: { reduce: 4, other: 2 },
  /** One more thread joins in for each so much work a byte. */
  hostThreadByteWork: 1,
  /** Its whole work must also repay waking them for each piece. Two workers may have to share their cores with the copying. */
  hostWork: { spare: 1 << 25, tight: 1 << 28 },
  /** The bytes of it that they take at a time, and the fewest such pieces. */
  hostPieceBytes: 1 << 23,
  hostPieces: 4,
  /** Skipping to the next window of a host array takes as long as copying this many bytes. */
  skippedBytes: 32,
  /** A loop copies a window of up to this many bytes sooner than `set`, though so many times slower than a long `set`. */
  loopBytes: 256,
  loopSlowdown: 6,
  /** Such windows are gathered in pieces of this size. */
  packedBytes: 1 << 14,
  /** From this many bytes on, a platform's own copy repays its call. */
  quickCopyBytes: 4096,
  /** Bytes copied or cleared between looks at the clock. */
  copyBytes: 1 << 20,
  /** Kernels kept compiled, for each memory and each worker. */
  cachedKernels: 128,
} as const;

/** Rolling quantiles are exact, so none of these changes a result. */
export const QUANTILE = {
  /**
   * Core has a network for shorter windows, which is faster still on flat items of up to 32 bits, and for longer ones a
   * method whose tasks stay short.
   */
  window: { least: 20, leastFlat: 33, most: 1 << 20 },
  /** A task's windows start within so many items: `windows` times their size, but within the other two. */
  tile: { windows: 4, least: 512, most: 1 << 19 },
  /** The words that a search may pass over one by one. */
  scannedWords: 32,
} as const;

/** A stable sort has one answer, so none of these changes a result. */
export const SORT = {
  /** Up to this many keys are placed by comparing all pairs. A multiple of 4. */
  fewItems: 48,
  /** The bits of a digit: `wide` from `wideItems` keys on, whose counters then cost little beside them. */
  digitBits: { narrow: 8, wide: 11 },
  wideItems: 2048,
  /** Keys that would take more passes than `mostPasses` get `topPasses` on their top bits, and their ties go on. */
  mostPasses: 4,
  topPasses: 3,
  /** The longest range that one thread sorts: what fits its cache, or less if the other threads would wait. */
  rangeItems: { least: 1 << 15, most: 1 << 18 },
  /** The bits by which a longer range is split. */
  splitBits: 11,
  /** The threads' own room for keys is at most this share of the input. */
  localShare: 1 / 32,
} as const;

/** Windows over time. Like `SHAPES`, these decide how floats are grouped. */
export const TIME = {
  /** Items under a leaf of the tree of totals: a power of two. Three leaves must be within what `NEAR_STEP` allows. */
  leafItems: 32,
  /** The most items that a run of windows scans on either side of its core. A multiple of `leafItems`. */
  sideItems: 256,
  /** Results in a task. A multiple of 4. */
  taskResults: 2048,
} as const;
