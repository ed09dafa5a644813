// Takes tiles through a single-pass scan: fetch, total, look back, emit. Each warp stages its own share of a tile in
// a slot of shared memory. `Work` supplies:
//   fetch(tile, slot)              starts the warp's copies
//   survey(tile, slot)             calls `awaitSlot()`, and gives notes that hold the thread's `total`
//   emit(tile, slot, notes, ends)  writes results, given the prefixes before and after the thread's items
// The operator also has a `settle`: see `steady.cu`.
//
// Needs `tile-tree.cu`. From the planner: ITEMS, SLOT_BYTES, STAGES, LAG, SCOUTS, HOLDS.

constexpr int WORKERS = WARPS - SCOUTS;
constexpr int WARP_ITEMS = 32 * ITEMS;
constexpr int TILE = WORKERS * WARP_ITEMS;
constexpr int SLOTS = HOLDS ? STAGES - LAG : STAGES;

UPSWEEP_INLINE u32 countTiles(u32 length) { return length == 0 ? 1 : (length - 1) / TILE + 1; }

UPSWEEP_INLINE char* slotOf(u32 round) {
  return dynamicShared() + (round % SLOTS * WORKERS + warpNumber()) * SLOT_BYTES;
}

// A thread's items, from their survey until they are emitted. Where shared memory is short, it `HOLDS` them in registers.
struct Waiting {
  Item held[HOLDS ? ITEMS : 1];

  UPSWEEP_INLINE Item keep(int i, const Item& item) {
    if (HOLDS) held[i] = item;
    return item;
  }
  UPSWEEP_INLINE Item get(int i, const Inputs& staged, int at) const { return HOLDS ? held[i] : staged.get(at); }
};

UPSWEEP_INLINE void awaitSlot() {
  awaitCopies<STAGES - 1 - LAG>();
  __syncwarp();
}

// The prefixes at the ends of this thread's items, from those of its warp and its own in the warp.
template <class Op, class Total>
UPSWEEP_INLINE Ends<Total> endsOfThread(const Op& op, const Ends<Total>& ofWarp, const Total& inWarp) {
  const u32 lane = laneNumber();
  const Total after = op.settle(ofWarp, warpRead(inWarp, 31), inWarp);
  const Total previous = warpRead(after, (lane - 1) & 31);
  return {lane == 0 ? ofWarp.before : previous, after};
}

#if STAGES == 1

// One tile a block.
template <class Op, class Work> UPSWEEP_INLINE void runChain(const TileTree<Op>& tree, const Work& work, Counters*) {
  const u32 tile = blockIdx.x;
  if (tile >= tree.tiles) return;
  work.fetch(tile, slotOf(0));
  groupCopies();
  const auto notes = work.survey(tile, slotOf(0));
  const auto inWarp = scanLanes<32>(tree.op, notes.total);
  const auto ofWarp = scanWarps<THREADS>(tree.op, warpRead(inWarp, 31));
  tree.post(tile, ofWarp.total);
  const auto* carries = tree.awaitCarries(tile);
  const auto own = tree.carryInto(tile, carries, laneNumber() == 0 ? ofWarp.exclusive : ofWarp.inclusive);
  work.emit(tile, slotOf(0), notes, endsOfThread(tree.op, {warpRead(own, 0), warpRead(own, 1)}, inWarp));
}

#else

// Counts a whole warp as done. The last of `warps` to do so sees what the others wrote in shared memory.
UPSWEEP_INLINE bool isLastWarp(u32* count, u32 warps) {
  __threadfence_block();
  __syncwarp();
  const bool last = warpAny(laneNumber() == 0 && atomicInc(count, warps - 1) == warps - 1);
  __threadfence_block();
  return last;
}

// Blocks stay, and draw tiles in order. A tile is emitted `LAG` rounds after it was totalled, and in between `SCOUTS`
// extra warps post its total and look back. So the workers, who move the items, never wait for another block.
static_assert(LAG >= 2 && WORKERS < 32, "a round to post and one to look back, and a lane for each prefix");

// Workers leave their totals, and find their prefixes `LAG` rounds later. The rest is written a round ahead.
// The slots follow this in shared memory, and copies into them are a tenth slower if they straddle 32-byte sectors.
template <class Total> struct alignas(64) Handover {
  Total totals[LAG + 1][WORKERS], prefixes[LAG + 1][WORKERS + 1], carries[MAX_CARRIES];
  u32 tickets[2], scoutsBack;
};

// Calls `body(round, queue)` until the block has no tiles left, with a barrier before each round. The queue holds the
// tiles, oldest first: to emit, to look back from, [LAG] to post, then to total, and last to fetch.
template <class Body> UPSWEEP_INLINE void forEachRound(const u32* tickets, u32 tiles, Body body) {
  u32 queue[STAGES + 1];
#pragma unroll
  for (u32& tile : queue) tile = tiles;
  for (u32 round = 0;; round++) {
    meetBlock();
    u32 oldest = queue[STAGES] = tickets[round % 2];
#pragma unroll
    for (int i = 0; i < STAGES; i++) oldest = lesser(oldest, queue[i]);
    if (oldest >= tiles) return;
    body(round, queue);
#pragma unroll
    for (int i = 0; i < STAGES; i++) queue[i] = queue[i + 1];
  }
}

template <class Op, class Total>
UPSWEEP_INLINE void runScouts(const TileTree<Op>& tree, Handover<Total>& handover, Counters* counters) {
  const u32 tiles = tree.tiles, lane = laneNumber(), scout = warpNumber() - WORKERS;
  // Each block draws exactly one ticket past the end, so the counter wraps to 0 with the very last.
  const bool draws = threadIdx.x == 32 * WORKERS;
  const auto draw = [&] { return atomicInc(&counters->tickets, tiles + lesser(gridDim.x, tiles) - 1); };
  if (draws) handover.tickets[0] = draw(), handover.scoutsBack = 0;

  forEachRound(handover.tickets, tiles, [&](u32 round, const u32* queue) {
    if (scout < SCOUTS - 1) {
      const u32 ticket = draws && queue[STAGES] < tiles ? draw() : tiles;
      if (queue[1] < tiles) {
        tree.lookBack(queue[1], 0, handover.carries, scout, SCOUTS - 1);
        Total* const own = handover.prefixes[(round + 1) % (LAG + 1)] + lane;
        if (isLastWarp(&handover.scoutsBack, SCOUTS - 1) && lane <= WORKERS) {
          *own = tree.carryInto(queue[1], handover.carries, *own);
        }
      }
      if (draws) handover.tickets[(round + 1) % 2] = ticket;
    } else if (queue[LAG] < tiles) {
      const u32 turn = (round + LAG) % (LAG + 1);
      const Total own = lane < WORKERS ? handover.totals[turn][lane] : tree.op.identity();
      const Prefix<Total> scanned = warpScan(tree.op, own);
      if (lane <= WORKERS) handover.prefixes[turn][lane] = scanned.exclusive;
      tree.post(queue[LAG], scanned.total);
    }
  });
}

template <class Op, class Work>
UPSWEEP_INLINE void runChain(const TileTree<Op>& tree, const Work& work, Counters* counters) {
  using Total = typename Op::State;
  const u32 tiles = tree.tiles, lane = laneNumber(), warp = warpNumber();
  if (blockIdx.x >= tiles) return;
  __shared__ Handover<Total> handover;
  if (warp >= WORKERS) return runScouts(tree, handover, counters);

  decltype(work.survey(0, nullptr)) notes[LAG + 1] = {};
  Total inWarp[LAG + 1] = {};
  forEachRound(handover.tickets, tiles, [&](u32 round, const u32* queue) {
    if (queue[0] < tiles) {
      const Total* const own = handover.prefixes[round % (LAG + 1)] + warp;
      work.emit(queue[0], slotOf(round), notes[0], endsOfThread(tree.op, {own[0], own[1]}, inWarp[0]));
    }
    __syncwarp();
    if (queue[STAGES] < tiles) work.fetch(queue[STAGES], slotOf(round));
    groupCopies();
#pragma unroll
    for (int i = 0; i < LAG; i++) notes[i] = notes[i + 1], inWarp[i] = inWarp[i + 1];
    notes[LAG] = {};
    if (queue[LAG + 1] < tiles) {
      notes[LAG] = work.survey(queue[LAG + 1], slotOf(round - (STAGES - 1 - LAG)));
      inWarp[LAG] = scanLanes<32>(tree.op, notes[LAG].total);
      if (lane == 31) handover.totals[round % (LAG + 1)][warp] = inWarp[LAG];
    }
  });
}

#endif
