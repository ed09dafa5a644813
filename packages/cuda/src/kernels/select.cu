// Compaction: a single-pass scan of counts. A warp takes `ITEMS` rows of 32 items, and ranks each row by a ballot.
//
// Needs `chain.cu`. From the planner: AHEAD.

struct alignas(8) Job {
  const u32* start;
  u32* count;
  u32 length, capacity;
};

struct Count {
  using State = u32;
  UPSWEEP_INLINE u32 identity() const { return 0; }
  UPSWEEP_INLINE u32 combine(u32 left, u32 right) const { return left + right; }
  UPSWEEP_INLINE u32 settle(const Ends<u32>& ends, u32, u32 own) const { return ends.before + own; }
};

struct Notes {
  u32 total;
  // Bit `k` is set if this lane's item of row `k` passes.
  u32 passing;
  // The first thread counts the places that are taken already, so that nobody else reads `start`.
  u32 taken;
  Waiting waiting;
};

struct Select {
  const Arguments<Job>& args;
  u32 length, tiles;

  static UPSWEEP_INLINE i64 warpStart(u32 tile) { return i64(tile) * TILE + warpNumber() * WARP_ITEMS; }

  UPSWEEP_INLINE Inputs stagedInputs(u32 tile, char* slot) const {
    return args.inputs.from(warpStart(tile)).stagedAt(slot, WARP_ITEMS).from(laneNumber());
  }

  UPSWEEP_INLINE Result evaluate(u32 tile, int row, const Item& item) const {
    const u32 position = u32(warpStart(tile)) + laneNumber() + 32 * row;
    return lift(args.op, item, position, position);
  }

  UPSWEEP_INLINE void fetch(u32 tile, char* slot) const {
    const i64 first = warpStart(tile);
    args.inputs.from(first).fetch(slot, WARP_ITEMS, clamp<i64>(length - first, 0, WARP_ITEMS), laneNumber(), 32);
    if (laneNumber() == 0) args.inputs.prefetch(first + AHEAD, WARP_ITEMS, length);
  }

  UPSWEEP_INLINE Notes survey(u32 tile, char* slot) const {
    const u32 taken = args.job.start && tile == 0 && threadIdx.x == 0 ? *args.job.start : 0;
    const Inputs inputs = stagedInputs(tile, slot);
    Waiting waiting;
    u32 passing = 0;
    awaitSlot();
#pragma unroll
    for (int row = 0; row < ITEMS; row++) {
      if (evaluate(tile, row, waiting.keep(row, inputs.get(32 * row))).passes) passing |= 1u << row;
    }
    // Past the end, the slot holds anything.
    const int rows = clamp<i64>((length - warpStart(tile) - laneNumber() + 31) >> 5, 0, ITEMS);
    passing &= (1u << rows) - 1;
    return {taken + __popc(passing), passing, taken, waiting};
  }

  UPSWEEP_INLINE void emit(u32 tile, char* slot, const Notes& notes, const Ends<u32>& ends) const {
    const u32 base = warpRead(ends.before + notes.taken, 0);
    const Outputs outputs = args.outputs.from(base);
    const u32 room = args.job.capacity - lesser(base, args.job.capacity);
    const Inputs inputs = stagedInputs(tile, slot);
    Faults faults = {args.status};
    u32 filled = 0;
#pragma unroll
    for (int row = 0; row < ITEMS; row++) {
      const bool passes = notes.passing >> row & 1;
      const u32 voters = warpBallot(passes), place = filled + rankAmong(voters);
      const Result result = evaluate(tile, row, notes.waiting.get(row, inputs, 32 * row));
      if (passes & (place < room)) outputs.put(place, faults.check(result));
      filled += __popc(voters);
    }
    if (tile == tiles - 1 && threadIdx.x == 32 * WORKERS - 1) *args.job.count = base + filled;
  }
};

KERNEL(compact) {
  const u32 length = args.active(args.job.length), tiles = countTiles(length);
  const Count counts;
  runChain(TileTree<Count>{counts, args.board, tiles, 0}, Select{args, length, tiles}, args.counters);
}
