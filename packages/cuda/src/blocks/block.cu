// Reduce and scan in a block of `SIZE` threads, in thread order and with a fixed grouping.
// Every thread of the block makes the call; one with nothing to add passes the identity. Calls may follow one another.

// The lanes of this warp that exist.
template <int SIZE> UPSWEEP_INLINE u32 warpMembers() {
  return SIZE % 32 == 0 || warpNumber() < SIZE / 32 ? ALL_LANES : (1u << SIZE % 32) - 1;
}

// Scans the warps' totals. Each thread gets the prefixes of its warp.
template <int SIZE, class Op, class State> UPSWEEP_INLINE Prefix<State> scanWarps(const Op& op, const State& total) {
  constexpr int COUNT = (SIZE + 31) / 32;
  __shared__ State totals[COUNT];
  const u32 lane = laneNumber(), warp = warpNumber();
  if (lane == 0) totals[warp] = total;
  __syncthreads();
  if (SIZE > 32 && warp == 0) {
    const State scanned = scanLanes<COUNT>(op, lane < COUNT ? totals[lane] : op.identity());
    if (lane < COUNT) totals[lane] = scanned;
  }
  __syncthreads();
  const Prefix<State> prefix = {warp == 0 ? op.identity() : totals[warp - 1], totals[warp], totals[COUNT - 1]};
  __syncthreads();
  return prefix;
}

template <int SIZE, class Op, class State> UPSWEEP_INLINE Prefix<State> blockScan(const Op& op, const State& value) {
  const Prefix<State> inWarp = warpScan(op, value, warpMembers<SIZE>());
  const Prefix<State> ofWarp = scanWarps<SIZE>(op, inWarp.total);
  return {op.combine(ofWarp.exclusive, inWarp.exclusive), op.combine(ofWarp.exclusive, inWarp.inclusive), ofWarp.total};
}

// Every thread gets the fold of all threads' values.
template <int SIZE, class Op, class State> UPSWEEP_INLINE State blockReduce(const Op& op, const State& value) {
  return scanWarps<SIZE>(op, warpReduce(op, value, warpMembers<SIZE>())).total;
}
