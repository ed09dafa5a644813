// Prefixes across blocks in one pass, over a fixed tree. Each tile posts its total; the last of every 32 also posts
// their fold, and so on upward. A prefix is at most 31 entries of each level, so its grouping never follows timing.

template <class Op> struct TileTree {
  using Total = typename Op::State;
  static constexpr int MAX_LEVELS = 6;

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

  // A warp folds the nodes to the left of the tile's own, under the same parent. Lane 0 gets the answer.
  UPSWEEP_INLINE Total foldSiblings(u32 tile, int level, u32 from) const {
    const u32 node = tile >> 5 * level;
    const u32 sibling = (node & ~31u) + laneNumber();
    const bool wanted = sibling < node && sibling >= from >> 5 * level;
    return foldLanes<32>(op, wanted ? board.await<Total>(entry(level, sibling)) : op.identity());
  }

  // The block's last warp posts, which leaves the first ones free to look back.
  UPSWEEP_INLINE void post(u32 tile, Total total) const {
    if (warpNumber() != WARPS - 1 || tile == tiles - 1) return;
#pragma unroll 1
    for (int level = 0;; level++) {
      const u32 node = tile >> 5 * level;
      if (laneNumber() == 0) board.post(entry(level, node), total);
      if (node % 32 != 31) return;
      total = op.combine(foldSiblings(tile, level, 0), total);
    }
  }

  static UPSWEEP_INLINE int levelsOf(u32 tile) { return (36 - __clz(tile)) / 5; }

  // Warp number `warp` of `warps` folds its share of the levels. Nodes that end before tile `from` are left out.
  UPSWEEP_INLINE void lookBack(u32 tile, u32 from, Total* levels, int warp, int warps) const {
#pragma unroll 1
    for (int level = warp; level < levelsOf(tile); level += warps) {
      const Total siblings = foldSiblings(tile, level, from);
      if (laneNumber() == 0) levels[level] = siblings;
    }
  }

  UPSWEEP_INLINE Total foldLevels(u32 tile, const Total* levels) const {
    Total before = op.identity();
#pragma unroll 1
    for (int level = levelsOf(tile) - 1; level >= 0; level--) before = op.combine(before, levels[level]);
    return before;
  }

  // The fold of the tiles before this one. The whole block calls it, once.
  UPSWEEP_INLINE Total prefix(u32 tile, u32 from = 0) const {
    __shared__ Total levels[MAX_LEVELS];
    lookBack(tile, from, levels, warpNumber(), WARPS);
    __syncthreads();
    return foldLevels(tile, levels);
  }
};
