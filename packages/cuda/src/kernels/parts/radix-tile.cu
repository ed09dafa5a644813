// Sorts a tile by one byte of its ranks, stably, from registers into shared memory. Each warp holds up to `ITEMS` rows
// of 32 neighbours. Places past the end count as the last digit, so they stay at the end.
//
// Needs `sorting.cu`, `add.cu` and `peers.cu`. From the planner: ITEMS, and UNIFORM_TILES if most tiles are full.

constexpr int RADIX = 256;
constexpr int TILE = THREADS * ITEMS;
// How many digits a thread scans.
constexpr int OWNED = THREADS < RADIX ? RADIX / THREADS : 1;

struct RadixShared {
  // How many of each digit a warp has, and later where its next one goes.
  Run<u32, OWNED> counters[WARPS][RADIX / OWNED];
  Key keys[TILE];
  u32 values[VALUES ? TILE : 4];
};

UPSWEEP_INLINE RadixShared& radixShared() { return *reinterpret_cast<RadixShared*>(dynamicShared()); }

UPSWEEP_INLINE u32 digitOf(Key rank, u32 byte) {
  if constexpr (sizeof(Key) == 4) return __byte_perm(rank, 0, 0x4440 + byte);
  else return __byte_perm(u32(rank), u32(u64(rank) >> 32), byte) & 255;
}

// Where the first of a thread's digits starts in the sorted tile, and how many items its digits have.
struct DigitRange {
  u32 start, count;
};

struct RadixTile {
  int rows;
  Key keys[ITEMS];
  u32 values[ITEMS];
  // Four to a word.
  u32 digits[(ITEMS + 3) / 4];

  // The place in the tile of this thread's first item. The others follow 32 apart.
  UPSWEEP_INLINE int first() const { return 32 * rows * warpNumber() + laneNumber(); }

  template <class Body> UPSWEEP_INLINE void forRows(Body body) const {
#pragma unroll
    for (int row = 0; row < ITEMS; row++) {
      if (row >= rows) break;
      body(row);
    }
  }

  // Calls `body` with a range that has `32 * row` for each item that this thread holds, among `count` in the tile.
  template <class Body> UPSWEEP_INLINE void withItems(u32 count, Body body) const {
    if (UNIFORM_TILES && count == TILE) body(Everything{});
    else body(Between{0, int(count) - first()});
  }

  // `index` is that of the item at `start`.
  UPSWEEP_INLINE void load(const Pairs& from, u32 start, u32 count, u32 index) {
    const u64 own = u64(start) + first();
    withItems(count, [&](auto range) {
      forRows([&](int row) { keys[row] = range.has(32 * row) ? (from.keys + own)[32 * row] : 0; });
      if (!VALUES) return;
      if (from.values) forRows([&](int row) { values[row] = range.has(32 * row) ? (from.values + own)[32 * row] : 0; });
      else forRows([&](int row) { values[row] = index + first() + 32 * row; });
    });
  }

  static UPSWEEP_INLINE u32* warpCounters() { return radixShared().counters[warpNumber()][0].items; }

  // Counts each warp's digits. It ends with a barrier.
  UPSWEEP_INLINE void countDigits(const Operator& op, u32 byte, u32 count) {
    u32* const counters = warpCounters();
#pragma unroll
    for (int at = 0; at < RADIX / 4; at += 32) reinterpret_cast<Chunk*>(counters)[at + laneNumber()] = {};
    __syncwarp();
    withItems(count, [&](auto range) {
      forRows([&](int row) {
        const u32 digit = range.has(32 * row) ? digitOf(rankOf(op, keys[row]), byte) : RADIX - 1;
        atomicAdd(counters + digit, 1u);
        digits[row / 4] = row % 4 == 0 ? digit : __byte_perm(digits[row / 4], digit, 0x3210 + ((4 - row % 4) << row % 4 * 4));
      });
    });
    __syncthreads();
  }

  // Turns the counts into places. `counted` gets the thread's count as soon as it is known. It ends with a barrier.
  template <class Counted> static UPSWEEP_INLINE DigitRange scanDigits(Counted counted) {
    auto& counters = radixShared().counters;
    const bool owns = threadIdx.x < RADIX;
    u32 counts[OWNED] = {}, count = 0;
    if (owns) {
#pragma unroll
      for (int warp = 0; warp < WARPS; warp++) {
        const Run<u32, OWNED> own = counters[warp][threadIdx.x];
#pragma unroll
        for (int i = 0; i < OWNED; i++) counts[i] += own.items[i], count += own.items[i];
      }
      counted(count);
    }
    const u32 start = blockScan<THREADS>(Add{}, count).exclusive;
    if (owns) {
      Run<u32, OWNED> next = {{start}};
#pragma unroll
      for (int i = 1; i < OWNED; i++) next.items[i] = next.items[i - 1] + counts[i - 1];
#pragma unroll
      for (int warp = 0; warp < WARPS; warp++) {
        const Run<u32, OWNED> own = counters[warp][threadIdx.x];
        counters[warp][threadIdx.x] = next;
#pragma unroll
        for (int i = 0; i < OWNED; i++) next.items[i] += own.items[i];
      }
    }
    __syncthreads();
    return {start, count};
  }

  // Puts each item in its place in shared memory: after those of earlier rows, and of lower lanes in its own.
  UPSWEEP_INLINE void place() const {
    RadixShared& shared = radixShared();
    u32* const counters = warpCounters();
    const u32 lanesAbove = ~1u << laneNumber(), everyone = warpBallot(true);
    forRows([&](int row) {
      const u32 digit = __byte_perm(digits[row / 4], 0, 0x4440 + row % 4), peers = peersOf<8>(digit, everyone);
      const u32 at = counters[digit] + rankAmong(peers);
      __syncwarp();
      if ((peers & lanesAbove) == 0) counters[digit] = at + 1;
      __syncwarp();
      shared.keys[at] = keys[row];
      if (VALUES) shared.values[at] = values[row];
    });
  }
};
