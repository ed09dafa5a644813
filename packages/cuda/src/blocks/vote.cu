// Votes in a warp. `members` has a bit for each lane that takes part; exactly those lanes make the call.

// The lanes that are at this line together just now. To name all that took a branch, take a ballot before it.
UPSWEEP_INLINE u32 activeLanes() { return __activemask(); }

UPSWEEP_INLINE bool warpAll(bool passes, u32 members = ALL_LANES) { return __all_sync(members, passes); }
UPSWEEP_INLINE bool warpAny(bool passes, u32 members = ALL_LANES) { return __any_sync(members, passes); }
UPSWEEP_INLINE u32 warpBallot(bool passes, u32 members = ALL_LANES) { return __ballot_sync(members, passes) & members; }

UPSWEEP_INLINE u32 lanesBelow() { return (1u << laneNumber()) - 1; }

// How many of `voters` are below this lane.
UPSWEEP_INLINE u32 rankAmong(u32 voters) { return __popc(voters & lanesBelow()); }

// Applies a 32-bit shuffle to each word of a value.
template <class T, class Shuffle> UPSWEEP_INLINE T shuffleWords(const T& value, Shuffle shuffle) {
  Words<T> parts = bitCast<Words<T>>(value);
#pragma unroll
  for (int i = 0; i < Words<T>::COUNT; i++) parts.words[i] = shuffle(parts.words[i]);
  return bitCast<T>(parts);
}

// The value that the member `lane` holds.
template <class T> UPSWEEP_INLINE T warpRead(const T& value, u32 lane, u32 members = ALL_LANES) {
  return shuffleWords(value, [=](u32 word) { return __shfl_sync(members, word, lane); });
}

// Whether all members hold the same number. NaN equals NaN, and -0 equals 0.
template <class T> UPSWEEP_INLINE bool warpAllEqual(T value, u32 members = ALL_LANES) {
  const T first = warpRead(value, __ffs(members) - 1, members);
  return warpAll(value == first || (value != value && first != first), members);
}

// Takes one place from `counter` for each member that wants one, in lane order, with one atomic for all of them.
// The other members get NO_INDEX.
UPSWEEP_INLINE u32 warpAppend(u32* counter, bool wanted, u32 members = ALL_LANES) {
  const u32 voters = warpBallot(wanted, members);
  if (voters == 0) return NO_INDEX;
  const u32 leader = __ffs(voters) - 1;
  const u32 first = warpRead(laneNumber() == leader ? atomicAdd(counter, u32(__popc(voters))) : 0u, leader, members);
  return wanted ? first + rankAmong(voters) : NO_INDEX;
}
