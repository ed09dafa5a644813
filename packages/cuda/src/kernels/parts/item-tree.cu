// A binary tree of totals over all the items, for folding any range in a few steps. Its leaves hold `LEAF` items each.
// Only whole nodes exist, and the levels lie one after another.
//
// From the planner: LEAF.

struct alignas(8) ItemTree {
  State* nodes;
  u32 leaves;

  // Makes the five levels above `level` and, if that is 0, the leaves. There is a thread for each node of `level`.
  UPSWEEP_INLINE void grow(const Operator& op, const Inputs& inputs, u32 level) const {
    State* row = nodes;
    for (u32 below = 0; below < level; below++) row += leaves >> below;
    u32 node = blockIdx.x * THREADS + threadIdx.x, count = leaves >> level;
    State total = node < count && level > 0 ? row[node] : op.identity();
    if (node < count && level == 0) {
      State states[LEAF];
#pragma unroll
      for (u32 i = 0, at = node * LEAF; i < LEAF; i++, at++) states[i] = lift(op, inputs.get(at), at, at);
      row[node] = total = foldTree<LEAF>(op, states);
    }
#pragma unroll 1
    for (int gap = 1; gap < 32; gap *= 2) {
      total = op.combine(total, warpRead(total, (laneNumber() + gap) & 31));
      row += count, count /= 2, node /= 2;
      if (node < count && (laneNumber() & (2 * gap - 1)) == 0) row[node] = total;
    }
  }

  // Asks for the nodes above `count` items from `first`. Each of the block's first threads takes a level.
  UPSWEEP_INLINE void prefetch(u32 first, u32 count) const {
    const u32 level = threadIdx.x;
    if (level >= 8) return;
    const State* row = nodes;
    for (u32 below = 0; below < level; below++) row += leaves >> below;
    const u32 low = first / LEAF >> level, high = (first + count) / LEAF >> level;
    if (low < high) Column<const State>{row + low}.prefetch(high - low);
  }

  // The fold of the items from `begin` to before `end`. Those at either side of the whole leaves come from the callers.
  template <class First, class Last>
  UPSWEEP_INLINE State fold(const Operator& op, u32 begin, u32 end, First firstAt, Last lastAt) const {
    State left = op.identity(), right = op.identity();
#pragma unroll 1
    for (; begin < end && begin % LEAF != 0; begin++) left = op.combine(left, firstAt(begin));
#pragma unroll 1
    for (; begin < end && end % LEAF != 0; end--) right = op.combine(lastAt(end - 1), right);
    const State* row = nodes;
#pragma unroll 1
    for (u32 low = begin / LEAF, high = end / LEAF, count = leaves; low < high; low /= 2, high /= 2, count /= 2) {
      const State first = low & 1 ? row[low] : op.identity(), last = high & 1 ? row[high - 1] : op.identity();
      left = op.combine(left, first), right = op.combine(last, right);
      row += count, low++;
    }
    return op.combine(left, right);
  }
};
