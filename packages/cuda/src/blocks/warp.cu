// Reduce and scan in a warp, in lane order and with a fixed grouping.
// An operator is any object with `identity()` and `combine(left, right)`.

// Define UPSWEEP_SHORT_CODE to compile one `combine` for all the rounds of a loop over lanes.
#ifdef UPSWEEP_SHORT_CODE
constexpr int UNROLLED_ROUNDS = 1;
#else
constexpr int UNROLLED_ROUNDS = 5;
#endif

// What a scan tells a thread: the fold of the values before its own, up to its own, and of all.
template <class State> struct Prefix {
  State exclusive, inclusive, total;
};

// Folds each group of `WIDTH` neighbours in a whole warp. Only a group's first lane gets the answer.
template <int WIDTH, class Op, class State> UPSWEEP_INLINE State foldLanes(const Op& op, State value) {
#pragma unroll UNROLLED_ROUNDS
  for (int gap = 1; gap < WIDTH; gap *= 2) {
    value = op.combine(value, shuffleWords(value, [=](u32 word) { return __shfl_down_sync(ALL_LANES, word, gap); }));
  }
  return value;
}

// The inclusive scan of the first `WIDTH` lanes of a whole warp (Sklansky). Each prefix is the tree of `foldLanes` with
// the later lanes left out, so a lane that holds the identity gets the very bits of the lane before.
template <int WIDTH, class Op, class State> UPSWEEP_INLINE State scanLanes(const Op& op, State value) {
#pragma unroll UNROLLED_ROUNDS
  for (int gap = 1; gap < WIDTH; gap *= 2) {
    const State left = warpRead(value, (laneNumber() & -2 * gap) + gap - 1);
    if (laneNumber() & gap) value = op.combine(left, value);
  }
  return value;
}

// The same for any set of lanes, by pointer jumping: each round doubles how many members back `source` lies.
template <class Op, class State> UPSWEEP_INLINE State scanMembers(const Op& op, State value, u32 members) {
  int source = 31 - __clz(members & lanesBelow());
  for (int reach = 1; reach < __popc(members); reach *= 2) {
    const u32 from = source < 0 ? laneNumber() : source;
    const State left = warpRead(value, from, members);
    if (source >= 0) value = op.combine(left, value);
    source = warpRead(source, from, members);
  }
  return value;
}

template <class Op, class State>
UPSWEEP_INLINE Prefix<State> warpScan(const Op& op, const State& value, u32 members = ALL_LANES) {
  const State inclusive = members == ALL_LANES ? scanLanes<32>(op, value) : scanMembers(op, value, members);
  const u32 earlier = members & lanesBelow();
  const State previous = warpRead(inclusive, earlier ? 31 - __clz(earlier) : laneNumber(), members);
  return {earlier ? previous : op.identity(), inclusive, warpRead(inclusive, 31 - __clz(members), members)};
}

// Every member gets the fold of all members' values.
template <class Op, class State>
UPSWEEP_INLINE State warpReduce(const Op& op, const State& value, u32 members = ALL_LANES) {
  return members == ALL_LANES ? warpRead(foldLanes<32>(op, value), 0) : warpScan(op, value, members).total;
}
