// How a block reaches its band. Wide rows are read and written where they lie. Narrow ones are `STAGED`: the band is
// then one stretch of memory, which moves through shared memory in whole chunks.
//
// Needs `seating.cu`. From the planner: STAGED, BAND_OFFSET.

#if STAGED
using Pitch = int;
#else
using Pitch = i64;
#endif

// The items from `low` to `high` of each of the block's slabs, as one stretch. A block of several slabs has them whole.
struct Stretch {
  i64 first;
  int count;
};

UPSWEEP_INLINE Stretch stretchOf(const Seat& seat, i64 slabItems, i64 low, i64 high) {
  const i64 first = seat.firstSlab * slabItems + clamp<i64>(low, 0, slabItems);
  return {first, int(seat.lastSlab * slabItems + clamp<i64>(high, 0, slabItems) - first)};
}

// Items come after the room for `withStates`.
UPSWEEP_INLINE char* bandSlot() { return dynamicShared() + BAND_OFFSET; }

// Starts fetching a stretch, and gives its columns from `position` on. They can be read after `awaitBand`.
UPSWEEP_INLINE Inputs openInputs(const Inputs& inputs, Stretch stretch, i64 position, char* slot, int capacity) {
  if (!STAGED) return inputs.from(position);
  const Inputs global = inputs.from(stretch.first);
  global.fetch(slot, capacity, stretch.count, threadIdx.x, THREADS);
  return global.stagedAt(slot, capacity).from(int(position - stretch.first));
}

UPSWEEP_INLINE void awaitBand() {
  if (!STAGED) return;
  groupCopies();
  awaitCopies<0>();
  __syncthreads();
}

// Calls `write` with the output columns from `position` on. Staged results take the place of the inputs.
template <class Write>
UPSWEEP_INLINE void writeBand(const Outputs& outputs, Stretch stretch, i64 position, int capacity, Write write) {
  if (!STAGED) return write(outputs.from(position));
  const Outputs global = outputs.from(stretch.first);
  __syncthreads();
  write(global.stagedAt(bandSlot(), capacity).from(int(position - stretch.first)));
  __syncthreads();
  global.flush(bandSlot(), capacity, stretch.count, threadIdx.x, THREADS);
}
