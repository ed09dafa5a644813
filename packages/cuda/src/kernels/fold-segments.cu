// A reduce of ragged segments. Items and segment ends are the steps of one path, and each block takes as many steps
// as the next, however long or short the segments are (merge path: Merrill and Garland, 2016). Within a block, threads
// first share out the items, leaving a state at each that ends a segment, and then share out the segments.
//
// Needs `tile-tree.cu` and `segments.cu`. From the planner: ITEMS, AHEAD.

struct alignas(8) Job {
  Segments segments;
  // For each tile and one more: how many segments end before it.
  u32* splits;
  u32 length, tiles;
};

constexpr int TILE = THREADS * ITEMS;

// Where the path stands when a tile begins, as an item's position plus the number of ends passed.
UPSWEEP_INLINE u64 pathAt(const Job& job, u32 tile) { return job.segments.offsets[0] + u64(tile) * TILE; }

KERNEL(splitSegments) {
  const Job& job = args.job;
  const u32 tile = blockIdx.x * THREADS + threadIdx.x;
  if (tile > job.tiles) return;
  const u64 path = pathAt(job, tile);
  u32 passed = 0;
  for (u32 step = 0x80000000u >> __clz(job.segments.count); step > 0; step /= 2) {
    const u32 next = passed + step;
    if (next <= job.segments.count && u64(job.segments.offsets[next]) + next <= path) passed = next;
  }
  job.splits[tile] = passed;
}

KERNEL(foldSegments) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const u32 tile = blockIdx.x;

  // The barrier comes before any load, so that the loads overlap.
  __shared__ u32 tailsOf[THREADS];
  tailsOf[threadIdx.x] = 0;
  __syncthreads();

  // The segments that end in this tile, and its items. The clamps keep bad offsets from leading out of bounds.
  const u32 firstSegment = job.splits[tile];
  const u32* const offsets = job.segments.offsets + firstSegment;
  const int closed = clamp<i64>(i64(job.splits[tile + 1]) - firstSegment, 0, TILE);
  const u32 first = lesser<u64>(pathAt(job, tile) - firstSegment, job.length);
  const int count = lesser<u32>(TILE - closed, job.length - first);

  // Shared memory holds the segments' bounds, as distances from the first item, and the items or else their states.
  u16* const bounds = reinterpret_cast<u16*>(dynamicShared());
  char* const slot = dynamicShared() + Column<u16>::slotBytes(closed);
  State* const states = reinterpret_cast<State*>(slot);
  const Inputs inputs = args.inputs.from(first);
  inputs.fetch(slot, count, count, threadIdx.x, THREADS);
  groupCopies();
  if (closed > 0 && threadIdx.x == 0) {
    // A guess at a later tile: the same mix of items and segments. Tiles that end no segment are fast without.
    args.inputs.prefetch(first + i64(AHEAD / TILE) * count, count, job.length);
    const i64 later = firstSegment + i64(AHEAD / TILE) * closed;
    if (later + closed < job.segments.count) Column<const u32>{job.segments.offsets + later}.prefetch(closed);
  }
  const u32 opening = offsets[0];
  if (threadIdx.x == 0) bounds[0] = 0;
  for (int k = threadIdx.x; k < closed; k += 4 * THREADS) {
    u32 ends[4];
#pragma unroll
    for (int i = 0; i < 4; i++) ends[i] = k + i * THREADS < closed ? offsets[k + i * THREADS + 1] : first;
#pragma unroll
    for (int i = 0; i < 4; i++) {
      const u32 end = lesser<u32>(ends[i] - first, count);
      if (k + i * THREADS < closed) bounds[k + i * THREADS + 1] = end;
      if (end > 0) atomicOr(&tailsOf[(end - 1) / ITEMS], 1u << (end - 1) % ITEMS);
    }
  }
  awaitCopies<0>();
  __syncthreads();

  const int own = threadIdx.x * ITEMS;
  const u32 tails = tailsOf[threadIdx.x];
  const Inputs staged = inputs.stagedAt(slot, count).from(own);
  Item items[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; i++) items[i] = own + i < count ? staged.get(i) : Item{};
  __syncthreads();

  State open = op.identity();
  u32 start = READS_INDEX ? offsets[Segments{offsets, closed + 1u}.find(first + own)] : 0;
  withRange(0, count - own, ITEMS, [&](auto range) {
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      const u32 position = first + own + i;
      if (range.has(i)) open = op.append(open, lift(op, items[i], position - start, position));
      if (!(tails >> i & 1)) continue;
      states[own + i] = open;
      open = op.identity();
      start = position + 1;
    }
  });

  // What is still open carries on through later threads and tiles.
  const Segmented<Operator> carries = {op};
  const TileTree<Segmented<Operator>> tree = {carries, args.board, job.tiles, 0};
  const auto scanned = blockScan<THREADS>(carries, Segmented<Operator>::State{open, tails != 0});
  tree.post(tile, {scanned.total.open, closed > 0});
  if (closed == 0) return;
  if (tails != 0) states[own + __ffs(tails) - 1] = op.combine(scanned.exclusive.open, states[own + __ffs(tails) - 1]);
  __syncthreads();

  // Only the first segment can have begun in an earlier tile, so it goes last.
  const Outputs outputs = args.outputs.from(firstSegment);
  Faults faults = {args.status};
  const auto stateOf = [&](int k) { return bounds[k + 1] > bounds[k] ? states[bounds[k + 1] - 1] : op.identity(); };
#pragma unroll 2
  for (int k = threadIdx.x; k < closed; k += THREADS) {
    if (k > 0) outputs.put(k, faults.check(op.finish(stateOf(k), 0)));
  }
  if (warpNumber() != 0) return;
  const State before = tree.prefix(tile, lesser<u64>((u64(opening) + firstSegment - pathAt(job, 0)) / TILE, tile)).open;
  if (threadIdx.x == 0) outputs.put(0, faults.check(op.finish(op.combine(before, stateOf(0)), 0)));
}
