// A binary tree of totals over all the items, for folding any range in a few steps. Its leaves hold `LEAF` items each.
// Only whole nodes exist, and the levels lie one after another.
//
// From the planner: LEAF.

// A `while` loop that a whole warp leaves together. Where lanes left these loops one by one, NVRTC 13.0 gave nested
// branches one convergence barrier, and on Hopper part of a warp then ran through the next `__syncthreads`.
template <class GoesOn, class Step> UPSWEEP_INLINE void inStep(GoesOn goesOn, Step step) {
#pragma unroll 1
  for (bool busy = goesOn(); warpAny(busy); busy = goesOn()) {
    if (busy) step();
  }
}

struct alignas(8) ItemTree {
  State* nodes;
  u32 leaves;

  // A tree of `count` leaves has `2 * count - __popc(count)` nodes.
  UPSWEEP_INLINE State* rowOf(u32 level) const {
    const u32 count = leaves >> level;
    return nodes + (2 * (leaves - count) - __popc(leaves) + __popc(count));
  }

  // Makes the five levels above `level` and, if that is 0, the leaves. There is a thread for each node of `level`.
  UPSWEEP_INLINE void grow(const Operator& op, const Inputs& inputs, u32 level) const {
    State* row = rowOf(level);
    u32 node = blockIdx.x * THREADS + threadIdx.x, count = leaves >> level;
    State total = node < count && level > 0 ? row[node] : op.identity();
    if (node < count && level == 0) {
      State states[LEAF];
#pragma unroll
      for (u32 i = 0, at = node * LEAF; i < LEAF; i++, at++) states[i] = lift(op, inputs.get(at), at, at);
      row[node] = total = foldItems<LEAF>(op, states);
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
    const u32 low = first / LEAF >> level, high = (first + count) / LEAF >> level;
    if (low < high) Column<const State>{rowOf(level) + low}.prefetch(high - low);
  }

  // The fold of the items from `begin` to before `end`. Those at either side of the whole leaves come from the callers.
  // The whole warp calls it.
  template <class First, class Last>
  UPSWEEP_INLINE State fold(const Operator& op, u32 begin, u32 end, First firstAt, Last lastAt) const {
    constexpr bool LIGHT = !LONG_OPERATOR && sizeof(State) <= 16;
    State left = op.identity(), right = op.identity();
    const u32 head = lesser(end - begin, -begin % LEAF), tail = lesser(end - begin - head, end % LEAF);
#pragma unroll(LIGHT ? LEAF : 1)
    for (u32 i = 0; i < LEAF - 1; i++) {
      if (i < head) left = op.append(left, firstAt(begin + i));
      if (i < tail) right = op.prepend(lastAt(end - 1 - i), right);
    }
    begin += head, end -= tail;
    const State* row = nodes;
    u32 low = begin / LEAF, high = end / LEAF, count = leaves;
    inStep([&] { return low < high; }, [&] {
      // The nodes of several levels are loaded together.
      constexpr int LEVELS = LIGHT ? 2 : 1;
      State firsts[LEVELS], lasts[LEVELS];
#pragma unroll
      for (int i = 0; i < LEVELS; i++) {
        firsts[i] = low < high && low & 1 ? row[low] : op.identity();
        lasts[i] = low < high && high & 1 ? row[high - 1] : op.identity();
        row += count, count /= 2, low = (low + 1) / 2, high /= 2;
      }
#pragma unroll
      for (int i = 0; i < LEVELS; i++) left = op.combine(left, firsts[i]), right = op.combine(lasts[i], right);
    });
    return op.combine(left, right);
  }
};
