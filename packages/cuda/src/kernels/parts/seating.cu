// Threads laid over slabs of rows and columns, for work that runs down the columns.
// A block takes `group` slabs, and of each a band of rows `depth` threads deep and `width` columns wide.
// Neighbouring threads take neighbouring columns, so loads are coalesced with no transposed copy.

struct Seat {
  u32 slab, column, band;
  // The thread's place among the `depth` that share its column.
  u32 y;
  // The block's slabs.
  u32 firstSlab, lastSlab;
  bool taken;
};

struct alignas(8) Seating {
  u32 slabs, columns, bands, group, depth, width, columnTiles;

  // The same, with what the compiler needs to know to drop half the divisions.
  UPSWEEP_INLINE Seating withOneColumn() const { return {slabs, 1, bands, group, depth, 1, 1}; }

  // What `seat` gives where there is one slab of one column.
  UPSWEEP_INLINE Seat seatInLine() const { return {0, 0, blockIdx.x, threadIdx.x, 0, 0, threadIdx.x < depth}; }

  UPSWEEP_INLINE Seat seat() const {
    const u32 stack = threadIdx.x / width, stripe = blockIdx.x / columnTiles;
    const u32 firstSlab = stripe / bands * group, slabsHere = lesser(group, slabs - firstSlab);
    const u32 firstColumn = blockIdx.x % columnTiles * width, x = threadIdx.x % width;
    const bool taken = stack / depth < slabsHere && x < columns - firstColumn;
    return {firstSlab + stack / depth, firstColumn + x, stripe % bands, stack % depth,
            firstSlab, firstSlab + slabsHere - 1, taken};
  }
};

// Shows each thread's state to the block while `read` runs.
template <class Own, class Read> UPSWEEP_INLINE void withStates(const Own& own, Read read) {
  Own* states = reinterpret_cast<Own*>(dynamicShared());
  states[threadIdx.x] = own;
  __syncthreads();
  read(states + threadIdx.x);
  __syncthreads();
}

// The inclusive scan of the threads that share a column, grouped as in `scanLanes`.
UPSWEEP_INLINE State scanDepth(const Operator& op, const Seating& seating, const Seat& seat, State state) {
#pragma unroll 1
  for (int gap = 1; gap < seating.depth; gap *= 2) {
    withStates(state, [&](const State* own) {
      if (seat.y & gap) state = op.combine(own[-int(((seat.y & (gap - 1)) + 1) * seating.width)], state);
    });
  }
  return state;
}

// Posts a band's total for one column, and gives the prefixes at the band's ends if they are `wanted`.
// The entries form a Fenwick tree: that of band `b` covers as many bands as the lowest set bit of `b + 1` says.
UPSWEEP_INLINE Ends<State> chainBands(const Operator& op, const Board& board, const Seating& seating, const Seat& seat,
                                      const State& total, bool wanted) {
  const u64 line = u64(seat.slab) * seating.columns + seat.column, lines = u64(seating.slabs) * seating.columns;
  const u32 covered = (seat.band + 1) & seat.band;
  Ends<State> ends = {op.identity(), total};
#pragma unroll 1
  for (u32 end = seat.band;; end &= end - 1) {
    if (end == covered && seat.band + 1 < seating.bands) board.post(seat.band * lines + line, ends.after);
    if (end == 0 || (end == covered && !wanted)) return ends;
    const State carry = board.await<State>((end - 1) * lines + line);
    ends = {op.combine(carry, ends.before), op.combine(carry, ends.after)};
  }
}
