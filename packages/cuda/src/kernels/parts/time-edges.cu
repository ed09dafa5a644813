// Where windows over time begin and end. Neither edge ever falls or leaves the items, even among times that do.
//
// Needs `item-tree.cu`, and the operator's `clock`. From the planner: ITEMS, CAPACITY, CAPACITY_BITS,
// HOLDS_OWN_TIME, LINES.

using Stored = Operator::StoredTime;
using Time = decltype(Operator::Reading::time);

struct alignas(8) Job {
  ItemTree tree;
  Column<Stored> times;
  // If there are `LINES`, each item's segment.
  const u32 *lineBegins, *lineEnds;
  // For each tile and one more: where the window of its first result begins.
  u32* splits;
  u32 length, first, results, level, reachLow, reachHigh;
};

constexpr int TILE = THREADS * ITEMS;

UPSWEEP_INLINE Operator::Reading readTime(const Arguments<Job>& args, Stored stored) {
  return args.op.clock(stored, joinWords(args.job.reachLow, args.job.reachHigh));
}

// The first place from `low` to `high` that fails, given that none passes after it. `high` itself is not tried.
// The whole warp calls it.
template <class Passes> UPSWEEP_INLINE u32 bisect(u32 low, u32 high, Passes passes) {
  inStep([&] { return low < high; }, [&] {
    const u32 middle = low + (high - low) / 2;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  });
  return low;
}

// The same where it is likely to be close to `low`: the first places are tried in turn.
template <class Passes> UPSWEEP_INLINE u32 advance(u32 low, u32 high, Passes passes) {
  const u32 start = low;
  inStep([&] { return low < high; }, [&] {
    const u32 probe = low - start < LEAF ? low : low + (high - low) / 2;
    if (passes(probe)) low = probe + 1;
    else high = probe;
  });
  return low;
}

// Columns from the item `first` on.
template <class Columns> struct Shifted {
  Columns columns;
  u32 first;

  UPSWEEP_INLINE auto get(u32 at) const { return columns.get(at - first); }
};

// Columns with a copy of one stretch in shared memory.
template <class Columns> struct Cached {
  const Columns& global;
  Columns staged;
  u32 first, count;

  UPSWEEP_INLINE auto get(u32 at) const { return at - first < count ? staged.get(at - first) : global.get(at); }

  // Where to read the items from `low` to before `high`, with no test for each.
  UPSWEEP_INLINE Shifted<Columns> holding(u32 low, u32 high) const {
    const bool holds = low >= first && high - first <= count;
    return {holds ? staged : global, holds ? first : 0};
  }
};

// A thread's `ITEMS` windows. Each kind of edge is first tried with no branch, as steady times allow, and the whole warp
// searches in earnest if any lane is in doubt.
struct Edges {
  const Arguments<Job>& args;
  const Cached<Column<Stored>> &near, &far;
  // The items that the first and the last result stand at, and the latest begin. Spare places repeat the last result.
  u32 first, last, farLast;

  UPSWEEP_INLINE u32 own(int i) const { return first + lesser<u32>(threadIdx.x * ITEMS + i, last - first); }
  UPSWEEP_INLINE Time timeOf(Stored stored) const { return readTime(args, stored).time; }
  UPSWEEP_INLINE auto now(int i) const { return readTime(args, near.staged.get(own(i) - near.first)); }
  UPSWEEP_INLINE u32 lineBegin(int i) const { return LINES ? lesser(args.job.lineBegins[own(i)], own(i)) : 0; }
  UPSWEEP_INLINE u32 lineEnd(int i) const {
    return lesser(LINES ? args.job.lineEnds[own(i)] : NO_INDEX, args.job.length);
  }
  UPSWEEP_INLINE bool isHeld(int i, Stored stored) const {
    return HOLDS_OWN_TIME ? timeOf(stored) <= now(i).time : timeOf(stored) < now(i).time;
  }

  UPSWEEP_INLINE void findBegins(u32* begins) const {
    constexpr int STEPS = 3;
    bool sure = farLast - far.first <= far.count;
    u32 place = 0;
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      const Time earliest = now(i).earliest;
      if (LINES) place = greater(far.first + place, lineBegin(i)) - far.first;
      const u32 start = place, limit = lesser(lesser(farLast, own(i)) - far.first, far.count);
#pragma unroll
      for (u32 step = 1 << ((i == 0 ? CAPACITY_BITS : STEPS) - 1); step > 0; step /= 2) {
        const u32 probe = lesser<u32>(place + step - 1, CAPACITY);
        if ((probe < limit) & (timeOf(far.staged.get(probe)) < earliest)) place += step;
      }
      sure &= i == 0 || place - start < (1 << STEPS) - 1;
      begins[i] = far.first + place;
    }
    if (warpAll(sure)) return;
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      const Time earliest = now(i).earliest;
      const auto isTooEarly = [&](u32 at) { return timeOf(far.get(at)) < earliest; };
      const u32 low = greater(begins[i], i == 0 ? 0 : begins[i - 1]), high = lesser(farLast, own(i));
      begins[i] = i == 0 ? bisect(low, high, isTooEarly) : advance(low, high, isTooEarly);
    }
  }

  // With no equal times, a window ends right at its own item.
  UPSWEEP_INLINE void findEnds(const u32* begins, u32* ends) const {
    bool sure = true;
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      const u32 at = own(i), place = at - near.first;
      ends[i] = at + HOLDS_OWN_TIME;
      if (HOLDS_OWN_TIME) sure &= (at < lineEnd(i)) & ((at + 1 == lineEnd(i)) | !isHeld(i, near.staged.get(place + 1)));
      else sure &= (at == begins[i]) | isHeld(i, near.staged.get(greater(place, 1u) - 1));
    }
    if (warpAll(sure)) return;
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      const auto holds = [&](u32 at) { return isHeld(i, near.get(at)); };
      const u32 at = own(i), least = i == 0 ? begins[0] : greater(begins[i], ends[i - 1]);
      if (HOLDS_OWN_TIME) ends[i] = advance(greater(least, lesser(at + 1, lineEnd(i))), lineEnd(i), holds);
      else ends[i] = advance(at > least && holds(at - 1) ? at : least, at, holds);
    }
  }
};
