// Prefixes that never stray. Where floats round, a part of a line that goes on from the prefix before it ends a little
// off the prefix that the next part starts from. An absent item would show that step, and a sum could move against its
// item. So each part is told the prefixes at both its ends, and keeps its own in agreement with them.
//
// Needs the prelude's `SUMS(X)`, the fields that are plain float sums, and `ROUNDED(X)`, the other fields that round,
// each with its number among `CLUSTERS` sets of fields that owe nothing to one another. From the planner: ITEMS,
// GAPLESS, EXCLUSIVE, REVERSE, CHECKS_OVERFLOW.

// A reverse scan takes everything in mirrored order.
UPSWEEP_INLINE u32 mirror(u32 number, u32 count) { return REVERSE ? count - 1 - number : number; }

UPSWEEP_INLINE bool sameBits(f32 a, f32 b) { return bitCast<u32>(a) == bitCast<u32>(b); }
UPSWEEP_INLINE bool sameBits(f64 a, f64 b) { return bitCast<u64>(a) == bitCast<u64>(b); }
template <class T> UPSWEEP_INLINE bool sameBits(T a, T b) { return a == b; }

struct Differences {
  bool inCluster[CLUSTERS + 1] = {};

  UPSWEEP_INLINE Differences(const State& a, const State& b) {
#define COMPARE(name, cluster) inCluster[cluster] |= !sameBits(a.name, b.name);
    ROUNDED(COMPARE)
  }
};

// `before + own`, but `after` at the part's `total` and on the same side of it elsewhere. It never falls as `own` rises.
// These `fmin` and `fmax` pass over a NaN that only comes later in the part. All cases are worked out, since nested
// conditions would become a branch for each item.
UPSWEEP_INLINE f32 settleSum(f32 before, f32 after, f32 total, f32 own) {
  const f32 below = ::fminf(before + own, after), above = ::fmaxf(before + own, after);
  const f32 apart = own < total ? below : above;
  return own == total ? after : apart;
}
UPSWEEP_INLINE f64 settleSum(f64 before, f64 after, f64 total, f64 own) {
  const f64 sum = before + own;
  return (own == total) | ((own < total) & (sum > after)) | (!(own < total) & (sum < after)) ? after : sum;
}

struct Steady {
  using State = upsweep::State;
  const Operator& op;

  UPSWEEP_INLINE State identity() const { return op.identity(); }
  UPSWEEP_INLINE State combine(const State& left, const State& right) const { return op.combine(left, right); }

  // The line's prefix at a place where that of a part, which folds to `total`, is `own`.
  UPSWEEP_INLINE State settle(const Ends<State>& ends, const State& total, const State& own) const {
    State state = op.combine(ends.before, own);
    const Differences toCome(own, total);
#define SETTLE_ROUNDED(name, cluster) state.name = toCome.inCluster[cluster] ? state.name : ends.after.name;
#define SETTLE_SUM(name) state.name = settleSum(ends.before.name, ends.after.name, total.name, own.name);
    ROUNDED(SETTLE_ROUNDED)
    SUMS(SETTLE_SUM)
    return state;
  }
};

// Whether adding `item` took an integer from `before` out of its type's range.
template <class T> UPSWEEP_INLINE bool overflows(T before, T item, T after) {
  return T(-1) < T(1) ? ((before ^ after) & (item ^ after)) < 0 : after < before;
}

// For each cluster, the last of a thread's items that changes it, or -1.
struct LastChanges {
  int at[CLUSTERS + 1];

  // `stateAt` lifts an item. A thread in which a line `restarts` has no end to agree with.
  template <class StateAt> static UPSWEEP_INLINE LastChanges find(const Operator& op, bool restarts, StateAt stateAt) {
    if (GAPLESS) return all(mirror(ITEMS - 1, ITEMS));
    LastChanges last = all(-1);
    int missing = restarts ? 0 : CLUSTERS;
#pragma unroll 1
    for (int step = ITEMS - 1; step >= 0 && missing > 0; step--) {
      const Differences changes(stateAt(mirror(step, ITEMS)), op.identity());
#pragma unroll
      for (int cluster = 0; cluster < CLUSTERS; cluster++) {
        if (last.at[cluster] < 0 && changes.inCluster[cluster]) last.at[cluster] = mirror(step, ITEMS), missing--;
      }
    }
    return last;
  }

  static UPSWEEP_INLINE LastChanges all(int item) {
    LastChanges last;
#pragma unroll
    for (int& own : last.at) own = item;
    return last;
  }

  UPSWEEP_INLINE bool areAll(int item) const {
    bool same = true;
#pragma unroll
    for (int cluster = 0; cluster < CLUSTERS; cluster++) same &= at[cluster] == item;
    return same;
  }
};

// The prefixes of one thread's `ITEMS` items, with one combine for each. Sums are settled at every item, and the fields
// of a cluster at the last item that changes them.
struct Walk {
  const Operator& op;
  Ends<State> ends;
  State total, own, prefix;
  LastChanges last;
  // Bit `i` is set if item `i` made a checked sum overflow.
  u32 overflowed = 0;

  UPSWEEP_INLINE Walk(const Operator& op, const Ends<State>& ends, const State& total, bool restarts, LastChanges last)
      : op(op), ends(ends), total(total), own(op.identity()), prefix(ends.before), last(last) {
#define LOOSEN(name) this->total.name = this->ends.after.name = bitCast<f32>(0x7fc00000u);
    if (restarts) {
      SUMS(LOOSEN)
    }
  }

  UPSWEEP_INLINE void restart() { prefix = own = ends.before = op.identity(); }

  UPSWEEP_INLINE void add(int i, const State& item) {
    // The prefix may be just one run of appends, and a second one straight after it would lose more digits.
    State next = i == mirror(0, ITEMS) ? op.combine(prefix, item) : op.append(prefix, item);
#if CHECKS_OVERFLOW
    overflowed |= u32(overflows(prefix.s0, item.s0, next.s0)) << (EXCLUSIVE ? i : 0);
#endif
#define END_CLUSTER(name, cluster) next.name = i == last.at[cluster] ? ends.after.name : next.name;
#define ADD_TO_SUM(name) next.name = settleSum(ends.before.name, ends.after.name, total.name, own.name += item.name);
    ROUNDED(END_CLUSTER)
    SUMS(ADD_TO_SUM)
    prefix = next;
  }

  // The fault of a checked sum. An exclusive scan writes no sum that holds the items in `finals`, which end lines.
  UPSWEEP_INLINE u32 fault(u32 finals) const { return (overflowed & ~(EXCLUSIVE ? finals : 0)) != 0; }
};
