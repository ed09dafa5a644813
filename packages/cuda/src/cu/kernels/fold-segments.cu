// A reduce of ragged segments, by merge path (Merrill and Garland, 2016). Items and segment ends are steps of one
// path, and every thread takes `ITEMS` steps, however long or short the segments are.

struct alignas(8) Job {
  Segments segments;
  // For each tile and one more: how many segments end before it.
  u32* splits;
  u32 length, tiles;
};

constexpr int TILE = THREADS * ITEMS;

// Where the path stands when a tile begins, as an item's position plus the number of ends passed.
UPSWEEP_INLINE u64 pathAt(const Job& job, u32 tile) { return job.segments.offsets[0] + u64(tile) * TILE; }

// How many of `count` ends lie within `steps` steps. `endOf(k)` is the position at which the `k`th falls, from 1.
template <class Steps, class EndOf> UPSWEEP_INLINE u32 endsWithin(Steps steps, u32 count, EndOf endOf) {
  u32 passed = 0;
  for (u32 stride = count ? 0x80000000u >> __clz(count) : 0; stride > 0; stride /= 2) {
    const u32 next = passed + stride;
    if (next <= count && Steps(endOf(next)) + next <= steps) passed = next;
  }
  return passed;
}

KERNEL(splitSegments) {
  const Job& job = args.job;
  const u32 tile = blockIdx.x * THREADS + threadIdx.x;
  if (tile > job.tiles) return;
  job.splits[tile] = endsWithin(pathAt(job, tile), job.segments.count, [&](u32 k) { return job.segments.offsets[k]; });
}

KERNEL(foldSegments) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const u32 tile = blockIdx.x;

  // The tile's segments and items. The clamps keep bad offsets from leading out of bounds.
  const u32 firstSegment = job.splits[tile];
  const u32* const offsets = job.segments.offsets + firstSegment;
  const int closed = clamp<i64>(i64(job.splits[tile + 1]) - firstSegment, 0, TILE);
  const u32 first = lesser<u64>(pathAt(job, tile) - firstSegment, job.length);
  const int count = lesser<u32>(TILE - closed, job.length - first);

  // Shared memory holds the items, the ends as distances from the first item, and the results.
  const Inputs inputs = args.inputs.from(first);
  const Outputs outputs = args.outputs.from(firstSegment);
  u16* const ends = reinterpret_cast<u16*>(Inputs::after(dynamicShared(), count));
  char* const resultSlot = reinterpret_cast<char*>(ends) + Column<u16>::slotBytes(closed);
  const Inputs items = inputs.stagedAt(dynamicShared(), count);
  const Outputs results = outputs.stagedAt(resultSlot, closed);
  inputs.fetch(dynamicShared(), count, count, threadIdx.x, THREADS);
  groupCopies();
  const u32 firstTile = (u64(offsets[0]) + firstSegment - pathAt(job, 0)) / TILE;
#pragma unroll 8
  for (int k = threadIdx.x; k < closed; k += THREADS) ends[k] = lesser<u32>(offsets[k + 1] - first, count);
  if (threadIdx.x == 0) ends[closed] = 0xffff;
  awaitCopies<0>();
  __syncthreads();

  // Each thread walks its steps. The first segment that it closes may have begun earlier, so that one has to wait.
  const u32 steps = threadIdx.x * ITEMS;
  const int ownFirst = endsWithin(steps, closed, [&](u32 k) { return ends[k - 1]; });
  int segment = ownFirst, at = steps - ownFirst, end = ends[segment];
  u32 start = offsets[segment];
  State open = op.identity(), waiting = open;
  const auto take = [&](int i) { open = op.combine(open, lift(op, items.get(i), first + i - start, first + i)); };
  if (!LONG_OPERATOR && warpAll(at + ITEMS <= lesser(end, count))) {
#pragma unroll
    for (int i = 0; i < ITEMS; i++) take(at + i);
  } else {
#pragma unroll 4
    for (int step = 0; step < ITEMS; step++) {
      if (at < end) {
        if (at < count) take(at);
        at++;
      } else {
        if (segment == ownFirst) waiting = open;
        else results.put(segment, op.finish(open, 0));
        open = op.identity();
        start = first + end;
        end = ends[++segment];
      }
    }
  }

  // What is still open carries on through later threads and tiles.
  const Segmented<Operator> carries = {op};
  const TileTree<Segmented<Operator>> tree = {carries, args.board, job.tiles, 0};
  const auto scanned = blockScan<THREADS>(carries, Segmented<Operator>::State{open, segment > ownFirst});
  tree.post(tile, scanned.total);
  if (closed == 0) return;
  const State before = carries.combine(tree.prefix(tile, firstTile), scanned.exclusive).open;
  if (segment > ownFirst) results.put(ownFirst, op.finish(op.combine(before, waiting), 0));
  __syncthreads();
  outputs.flush(resultSlot, closed, closed, threadIdx.x, THREADS);
}
