// What the threads of a warp, a block and a cluster do together.
#pragma once

namespace emulator {

// As in CUDA, anything narrower than an int travels as one, and records do not travel.
template <class T>
auto exchange(WarpOp op, unsigned mask, T value, unsigned argument, unsigned width) {
  auto promoted = value * 1;
  if constexpr (sizeof(T) >= 4) promoted = value;
  Word word = 0;
  __builtin_memcpy(&word, &promoted, sizeof promoted);
  word = warpOp(op, mask, word, argument, width);
  __builtin_memcpy(&promoted, &word, sizeof promoted);
  return promoted;
}

}  // namespace emulator

#define EMULATOR_SHUFFLE(name, op)                                             \
  template <class T>                                                           \
  auto name(unsigned mask, T value, unsigned lane, int width = 32) {           \
    return emulator::exchange(emulator::WarpOp::op, mask, value, lane, width); \
  }
EMULATOR_SHUFFLE(__shfl_sync, shuffle)
EMULATOR_SHUFFLE(__shfl_up_sync, up)
EMULATOR_SHUFFLE(__shfl_down_sync, down)
EMULATOR_SHUFFLE(__shfl_xor_sync, butterfly)

#define EMULATOR_REDUCE(name, op, T) \
  inline T name(unsigned mask, T value) { return T(emulator::warpOp(emulator::WarpOp::op, mask, (long long)value)); }
EMULATOR_REDUCE(__reduce_add_sync, add, int)
EMULATOR_REDUCE(__reduce_add_sync, add, unsigned)
EMULATOR_REDUCE(__reduce_min_sync, min, int)
EMULATOR_REDUCE(__reduce_min_sync, min, unsigned)
EMULATOR_REDUCE(__reduce_max_sync, max, int)
EMULATOR_REDUCE(__reduce_max_sync, max, unsigned)
EMULATOR_REDUCE(__reduce_and_sync, bitAnd, unsigned)
EMULATOR_REDUCE(__reduce_or_sync, bitOr, unsigned)
EMULATOR_REDUCE(__reduce_xor_sync, bitXor, unsigned)

inline void __syncwarp(unsigned mask = ~0u) { emulator::warpOp(emulator::WarpOp::sync, mask, 0); }
inline unsigned __activemask() { return emulator::activeMask(); }
inline unsigned __ballot_sync(unsigned mask, int vote) {
  return emulator::warpOp(emulator::WarpOp::ballot, mask, !!vote);
}
inline int __any_sync(unsigned mask, int vote) { return __ballot_sync(mask, vote) != 0; }
inline int __all_sync(unsigned mask, int vote) { return __ballot_sync(mask, !vote) == 0; }
inline int __uni_sync(unsigned mask, int vote) { return __all_sync(mask, vote) | !__any_sync(mask, vote); }

template <class T>
unsigned __match_any_sync(unsigned mask, T value) {
  emulator::Word word = 0;
  __builtin_memcpy(&word, &value, sizeof value);
  return emulator::warpOp(emulator::WarpOp::match, mask, word);
}

template <class T>
unsigned __match_all_sync(unsigned mask, T value, int* agreed) {
  unsigned equal = __match_any_sync(mask, value);
  *agreed = equal == __ballot_sync(mask, 1);
  return *agreed ? mask : 0;
}

inline void __syncthreads() { emulator::barrier(false); }
inline int __syncthreads_count(int vote) { return emulator::barrier(vote); }
inline int __syncthreads_or(int vote) { return emulator::barrier(vote) != 0; }
inline int __syncthreads_and(int vote) { return emulator::barrier(!vote) == 0; }

inline void __nanosleep(unsigned nanoseconds) { emulator::sleep(nanoseconds); }
inline long long clock64() { return emulator::nanoseconds(); }
[[noreturn]] inline void __trap() { emulator::abortKernel("__trap()"); }

inline unsigned __clusterRelativeBlockRank() { return emulator::clusterRank(); }
inline unsigned __clusterSizeInBlocks() { return emulator::clusterSize(); }
inline void __cluster_barrier_arrive() { emulator::clusterArrive(); }
inline void __cluster_barrier_wait() { emulator::clusterWait(); }
inline void* __cluster_map_shared_rank(const void* shared, unsigned rank) { return emulator::clusterMap(shared, rank); }
