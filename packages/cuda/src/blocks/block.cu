// Reduce and scan in a block, in thread order and with a fixed grouping.
// Every thread of the block makes the call; one with nothing to add passes the identity. Calls may follow one another.

// They go by the size that the block was launched with. Define UPSWEEP_SIZED_BLOCKS to promise that this is `SIZE`.
#ifdef UPSWEEP_SIZED_BLOCKS
template <int SIZE> constexpr int MOST_WARPS = (SIZE + 31) / 32;
template <int SIZE> UPSWEEP_INLINE u32 blockSize() {
  static_assert(SIZE > 0, "with UPSWEEP_SIZED_BLOCKS, give the size: blockScan<256>(op, state)");
  return SIZE;
}
#else
template <int SIZE> constexpr int MOST_WARPS = 32;
template <int SIZE> UPSWEEP_INLINE u32 blockSize() { return blockDim.x * blockDim.y * blockDim.z; }
#endif

// The lanes of this warp that exist.
template <int SIZE> UPSWEEP_INLINE u32 warpMembers() {
  const u32 size = blockSize<SIZE>();
  return size % 32 == 0 || warpNumber() < size / 32 ? ALL_LANES : (1u << size % 32) - 1;
}

// Scans the warps' totals. Each thread gets the prefixes of its warp.
template <int SIZE, class Op, class State> UPSWEEP_INLINE Prefix<State> scanWarps(const Op& op, const State& total) {
  __shared__ State totals[MOST_WARPS<SIZE>];
  const u32 count = (blockSize<SIZE>() + 31) / 32, lane = laneNumber(), warp = warpNumber();
  if (lane == 0) totals[warp] = total;
  __syncthreads();
  if (count > 1 && warp == 0) {
    const State scanned = scanLanes<MOST_WARPS<SIZE>>(op, lane < count ? totals[lane] : op.identity());
    if (lane < count) totals[lane] = scanned;
  }
  __syncthreads();
  const Prefix<State> prefix = {warp == 0 ? op.identity() : totals[warp - 1], totals[warp], totals[count - 1]};
  __syncthreads();
  return prefix;
}

template <int SIZE = 0, class Op, class State> UPSWEEP_INLINE Prefix<State> blockScan(const Op& op, const State& value) {
  const Prefix<State> inWarp = warpScan(op, value, warpMembers<SIZE>());
  const Prefix<State> ofWarp = scanWarps<SIZE>(op, inWarp.total);
  return {op.combine(ofWarp.exclusive, inWarp.exclusive), op.combine(ofWarp.exclusive, inWarp.inclusive), ofWarp.total};
}

// Every thread gets the fold of all threads' values.
template <int SIZE = 0, class Op, class State> UPSWEEP_INLINE State blockReduce(const Op& op, const State& value) {
  return scanWarps<SIZE>(op, warpReduce(op, value, warpMembers<SIZE>())).total;
}
