// Folds of neighbouring items: a flat reduce, rows, and windows that hardly overlap.
// A line goes to a crew of `LANES` lanes, or, if `SPLIT`, to all the warps of `parts` blocks.
//
// Needs `tile-tree.cu`. From the planner: RUN, RUNS, LANES, SPLIT.

struct alignas(8) Job {
  Window window;
  u32 length, lines, phase, parts, batches;
};

constexpr int BATCH = LANES * RUN * RUNS;

// Folds this lane's share of a batch. If the order matters, its runs are neighbours, and lane 0 gets the whole fold.
UPSWEEP_INLINE State foldBatch(const Arguments<Job>& args, i64 position, u32 index, i64 low, i64 high) {
  const Operator& op = args.op;
  const Inputs inputs = args.inputs.from(position);
  const int lane = threadIdx.x % LANES;
  const auto startOf = [&](int run) { return (COMMUTATIVE ? run * LANES + lane : lane * RUNS + run) * RUN; };

  State total = op.identity();
  if (high > 0) {
    withRange(low, high, BATCH, [&](auto range) {
      Item items[RUNS * RUN];
      State states[RUNS * RUN];
#pragma unroll
      for (int run = 0; run < RUNS; run++) inputs.getRun<RUN>(items + run * RUN, startOf(run), range);
#pragma unroll
      for (int i = 0; i < RUNS * RUN; i++) {
        const int at = startOf(i / RUN) + i % RUN;
        states[i] = range.has(at) ? lift(op, items[i], index + at, u32(position) + at) : op.identity();
      }
      total = foldItems<RUNS * RUN>(op, states);
    });
  }
  return COMMUTATIVE ? total : foldLanes<LANES>(op, total);
}

KERNEL(foldRows) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const Window& window = job.window;
  const u32 length = args.active(job.length);

  // The line's items along the axis, from an origin that aligns the runs.
  const u64 line = SPLIT ? blockIdx.x / job.parts : u64(blockIdx.x) * (THREADS / LANES) + threadIdx.x / LANES;
  const u32 part = SPLIT ? blockIdx.x % job.parts : 0;
  const u32 result = u32(line) % window.results;
  const bool wanted = line < job.lines && result < args.activeResults(window, length);
  const i64 row = i64(u32(line) / window.results) * job.length;
  const i64 start = i64(result) * window.stride - window.before;
  const i64 begin = clamp<i64>(start, 0, length);
  const i64 end = wanted ? clamp<i64>(start + window.size, 0, length) : begin;
  const i64 origin = begin - ((row + begin + job.phase) & (RUN - 1));

  // Blocks that lie wholly past the active length leave, but for the first of a line that has a result.
  const u32 partItems = WARPS * job.batches * BATCH;
  const u32 parts = !args.activeLength ? job.parts : wanted ? (greater<i64>(end - origin, 1) - 1) / partItems + 1 : 0;
  if (SPLIT ? part >= parts : !warpAny(wanted)) return;

  // A block's warps take turns, unless the order matters.
  const u32 turn = SPLIT && COMMUTATIVE ? WARPS : 1;
  const u32 firstBatch = SPLIT ? part * WARPS * job.batches + warpNumber() * (COMMUTATIVE ? 1 : job.batches) : 0;
  State total = op.identity();
#pragma unroll 1
  for (u32 batch = 0; batch < job.batches; batch++) {
    const i64 first = origin + i64(firstBatch + batch * turn) * BATCH;
    total = op.combine(total, foldBatch(args, row + first, u32(first), begin - first, end - first));
  }
  if (COMMUTATIVE) total = foldLanes<LANES>(op, total);

#if SPLIT
  // The line's last block gathers the others.
  total = scanWarps<THREADS>(op, total).total;
  const TileTree<Operator> tree = {op, args.board, parts, line * (job.parts + job.parts / 31)};
  tree.post(part, total);
  if (part + 1 < parts) return;
  total = op.combine(tree.carryInto(part, tree.awaitCarries(part), op.identity()), total);
#endif
  if (!wanted || threadIdx.x % (SPLIT ? THREADS : LANES) != 0) return;
  Faults faults = {args.status};
  args.outputs.put(line, faults.check(op.finish(total, result)));
}
