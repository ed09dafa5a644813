// Ragged segments: finding the one that holds an item, and folds that start afresh at each.
// Searches stay in bounds and end, whatever the offsets hold.

struct alignas(8) Segments {
  const u32* offsets;
  u32 count;

  // The last segment that starts at or before `position`, among `segment` and the `2 * step - 1` after it.
  UPSWEEP_INLINE u32 descend(u32 position, u32 segment, u32 step) const {
    for (; step > 0; step /= 2) {
      if (step < count - segment && offsets[segment + step] <= position) segment += step;
    }
    return segment;
  }

  UPSWEEP_INLINE u32 find(u32 position) const { return descend(position, 0, 0x80000000u >> __clz(count)); }

  // The same for a whole warp that asks for one position. Its lanes probe 32 places a round, so the rounds are few.
  UPSWEEP_INLINE u32 findTogether(u32 position) const {
    u32 segment = 0;
    for (u32 span = count; span > 1;) {
      const u32 step = (span - 1) / 32 + 1, probe = laneNumber() * step;
      const u32 passed = step * __popc(warpBallot(probe > 0 && probe < span && offsets[segment + probe] <= position));
      segment += passed;
      span = lesser(step, span - passed);
    }
    return segment;
  }

  // The same from a segment close by, in time that grows with the logarithm of the distance.
  UPSWEEP_INLINE u32 advance(u32 position, u32 segment) const {
    u32 step = 1;
    for (; step < count - segment && offsets[segment + step] <= position; step *= 2) {
      segment += step;
      if (step == 0x80000000u) break;
    }
    return descend(position, segment, step / 2);
  }
};

// Turns an operator into one that forgets all to the left of a segment's start.
template <class Op> struct Segmented {
  struct State {
    typename Op::State open;
    u32 restarted;
  };

  const Op& op;

  UPSWEEP_INLINE State identity() const { return {op.identity(), 0}; }
  UPSWEEP_INLINE State combine(const State& left, const State& right) const {
    return right.restarted ? right : State{op.combine(left.open, right.open), left.restarted};
  }

  // Past a restart, prefixes owe nothing to what came before, so they meet the next part's by themselves.
  UPSWEEP_INLINE State settle(const Ends<State>& ends, const State& total, const State& own) const {
    if (total.restarted) return combine(ends.before, own);
    return {op.settle({ends.before.open, ends.after.open}, total.open, own.open), ends.before.restarted};
  }
};
