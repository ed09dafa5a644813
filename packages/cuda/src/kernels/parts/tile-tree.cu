// Prefixes across blocks in one pass, over a binary tree. Each tile posts its total; the last of every 32 also posts
// their fold, and so on upward. A prefix is at most 31 entries of each level, so its grouping never follows timing.

constexpr int MAX_CARRIES = 30;

template <class Op> struct TileTree {
  using Total = typename Op::State;

  const Op& op;
  const Board& board;
  u32 tiles;
  // The tree's first entry on the board. It takes `tiles + tiles / 31` at most.
  u64 base;

  UPSWEEP_INLINE u64 entry(int level, u32 node) const {
    u64 at = base + node;
#pragma unroll 1
    for (int below = 0; below < level; below++) at += tiles >> 5 * below;
    return at;
  }

  // What this lane's node under the tile's parent holds, if it lies to the left of the tile's own.
  UPSWEEP_INLINE Total awaitSibling(u32 tile, int level, u32 from) const {
    const u32 node = tile >> 5 * level;
    const u32 sibling = (node & ~31u) + laneNumber();
    const bool wanted = sibling < node && sibling >= from >> 5 * level;
    return wanted ? board.await<Total>(entry(level, sibling)) : op.identity();
  }

  // The block's last warp posts, which leaves the first ones free to look back.
  UPSWEEP_INLINE void post(u32 tile, Total total) const {
    if (warpNumber() != WARPS - 1 || tile == tiles - 1) return;
#pragma unroll 1
    for (int level = 0;; level++) {
      const u32 node = tile >> 5 * level;
      if (laneNumber() == 0) board.post(entry(level, node), total);
      if (node % 32 != 31) return;
      const Total sibling = awaitSibling(tile, level, 0), own = warpRead(total, 0);
      total = foldLanes<32>(op, laneNumber() == 31 ? own : sibling);
    }
  }

  static UPSWEEP_INLINE int levelsOf(u32 tile) { return (36 - __clz(tile)) / 5; }

  // For each set bit of `tile`, finds the fold of the `2 ** bit` tiles that it stands for. Warp number `warp` of
  // `warps` takes its share of the levels. Nodes that end before tile `from` are left out, and so are
  // the levels that have only such.
  UPSWEEP_INLINE void lookBack(u32 tile, u32 from, Total* carries, int warp, int warps) const {
#pragma unroll 1
    for (int level = warp; level < levelsOf(tile ^ from); level += warps) {
      const u32 own = tile >> 5 * level & 31;
      Total total = awaitSibling(tile, level, from);
#pragma unroll UNROLLED_ROUNDS
      for (int bit = 0; bit < 5; bit++) {
        if (laneNumber() == (own & -(2 << bit))) carries[5 * level + bit] = total;
        if (bit < 4) total = op.combine(total, warpRead(total, laneNumber() ^ 1 << bit));
      }
    }
  }

  // A prefix within the tile as one of the whole line. The carries apply from the inside out, so a tile's total gives
  // the very bits that the identity gives in the next tile.
  UPSWEEP_INLINE Total carryInto(u32 tile, const Total* carries, Total prefix) const {
#pragma unroll 1
    for (u32 bits = tile; bits != 0; bits >>= UNROLLED_ROUNDS, carries += UNROLLED_ROUNDS) {
      // Loaded together, so that the chain of combines waits for memory once.
      Total loaded[UNROLLED_ROUNDS];
#pragma unroll
      for (int bit = 0; bit < UNROLLED_ROUNDS; bit++) loaded[bit] = carries[bit];
#pragma unroll
      for (int bit = 0; bit < UNROLLED_ROUNDS; bit++) {
        if (bits >> bit & 1) prefix = op.combine(loaded[bit], prefix);
      }
    }
    return prefix;
  }

  // The carries of a tile. The whole block calls it, once.
  UPSWEEP_INLINE const Total* awaitCarries(u32 tile) const {
    __shared__ Total carries[MAX_CARRIES];
    lookBack(tile, 0, carries, warpNumber(), WARPS);
    __syncthreads();
    return carries;
  }

  // The fold of the tiles before this one, as far back as `from` at least. One whole warp calls it, once.
  UPSWEEP_INLINE Total prefix(u32 tile, u32 from) const {
    __shared__ Total carries[MAX_CARRIES];
    lookBack(tile, from, carries, 0, 1);
    __syncwarp();
    return carryInto(tile & ((1u << 5 * levelsOf(tile ^ from)) - 1), carries, op.identity());
  }
};
