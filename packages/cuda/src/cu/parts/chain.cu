// Takes tiles through a single-pass scan: fetch, total, look back, emit. Each warp stages its own share of a tile in
// a slot of shared memory. `Work` supplies:
//   fetch(tile, slot)                starts the warp's copies
//   survey(tile, slot)               calls `awaitSlot()`, and gives notes that hold the thread's `total`
//   emit(tile, slot, notes, before)  writes results, given the fold of all earlier threads and tiles

constexpr int WARP_ITEMS = 32 * ITEMS;
constexpr int TILE = THREADS * ITEMS;

UPSWEEP_INLINE u32 countTiles(u32 length) { return length == 0 ? 1 : (length - 1) / TILE + 1; }

UPSWEEP_INLINE char* slotOf(int stage) { return dynamicShared() + (stage * WARPS + warpNumber()) * SLOT_BYTES; }

UPSWEEP_INLINE void awaitSlot() {
  awaitCopies<(STAGES > 1 ? STAGES - 1 - LAG : 0)>();
  __syncwarp();
}

// Surveys a tile and posts its total. In the notes, `total` becomes the fold of the block's earlier threads.
template <class Op, class Work>
UPSWEEP_INLINE auto surveyTile(const TileTree<Op>& tree, const Work& work, u32 tile, int stage) {
  auto notes = work.survey(tile, slotOf(stage));
  const auto scanned = blockScan<THREADS>(tree.op, notes.total);
  tree.post(tile, scanned.total);
  notes.total = scanned.exclusive;
  return notes;
}

#if STAGES == 1

// One tile a block.
template <class Op, class Work> UPSWEEP_INLINE void runChain(const TileTree<Op>& tree, const Work& work, Counters*) {
  const u32 tile = blockIdx.x;
  if (tile >= tree.tiles) return;
  work.fetch(tile, slotOf(0));
  groupCopies();
  const auto notes = surveyTile(tree, work, tile, 0);
  work.emit(tile, slotOf(0), notes, tree.op.combine(tree.prefix(tile), notes.total));
}

#else

// Hands the first thread's value to the block. The first barrier also ends all reads of an earlier one.
UPSWEEP_INLINE u32 shareTicket(u32 ticket) {
  __shared__ u32 shared;
  __syncthreads();
  if (threadIdx.x == 0) shared = ticket;
  __syncthreads();
  return shared;
}

// Blocks stay, and draw tiles in order. Each round totals one tile and emits the one before it, while later ones are
// on their way. So totals are posted a round before anyone needs them, and memory never idles during a look-back.
template <class Op, class Work>
UPSWEEP_INLINE void runChain(const TileTree<Op>& tree, const Work& work, Counters* counters) {
  const u32 tiles = tree.tiles;
  u32 newest = 0;
  // Each block draws exactly one ticket past the end, so the counter wraps to 0 with the very last.
  const auto draw = [&] {
    return threadIdx.x == 0 && newest < tiles ? atomicInc(&counters->tickets, tiles + gridDim.x - 1) : tiles;
  };
  const auto fetch = [&](int stage) {
    if (newest < tiles) work.fetch(newest, slotOf(stage));
    groupCopies();
  };

  // The tile to emit, those that wait, the one to total, and those in flight.
  u32 queue[STAGES];
#pragma unroll
  for (int stage = 0; stage < STAGES; stage++) {
    queue[stage] = tiles;
    if (stage < LAG) continue;
    queue[stage] = newest = shareTicket(draw());
    fetch(stage);
  }

  decltype(work.survey(0, nullptr)) notes[LAG + 1] = {};
  for (int stage = 0;; stage = (stage + 1) % STAGES) {
    typename Op::State before;
    u32 ticket;
    if (ORDER == 3) ticket = draw();
    if (ORDER == 1 || ORDER == 2) before = tree.prefix(queue[0] < tiles ? queue[0] : 0);
    if (ORDER == 2) ticket = draw();
    if (queue[LAG] < tiles) notes[LAG] = surveyTile(tree, work, queue[LAG], (stage + LAG) % STAGES);
    if (ORDER <= 1) ticket = draw();
    if (ORDER == 0 || ORDER == 3) before = tree.prefix(queue[0] < tiles ? queue[0] : 0);
    if (ORDER != 1) newest = shareTicket(ticket);
    if (queue[0] < tiles) work.emit(queue[0], slotOf(stage), notes[0], tree.op.combine(before, notes[0].total));
    if (ORDER == 1) newest = shareTicket(ticket);
    __syncwarp();
    fetch(stage);

    u32 oldest = newest;
#pragma unroll
    for (int i = 1; i < STAGES; i++) oldest = lesser(oldest, queue[i - 1] = queue[i]);
    queue[STAGES - 1] = newest;
#pragma unroll
    for (int i = 0; i < LAG; i++) notes[i] = notes[i + 1];
    if (oldest >= tiles) return;
  }
}

#endif
