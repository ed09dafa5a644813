// Windows over time. A thread takes `ITEMS` neighbouring results. Their windows mostly share a middle, which comes from a
// tree of totals, and each adds the few items before and after that. So nothing is subtracted, and a step costs at
// most a walk of the tree, whatever the window and the bursts.
//
// A block keeps two stretches in shared memory, first of times and then of items: the far one where its windows begin,
// and the near one where they end. Whatever lies beyond those is read where it is.
//
// Needs `item-tree.cu` and `time-edges.cu`. From the planner: MAX_SPREAD.

UPSWEEP_INLINE Cached<Column<Stored>> cache(const Column<Stored>& times, u32 first, u32 count, int number) {
  char* const slot = dynamicShared() + number * Column<Stored>::slotBytes(CAPACITY);
  if (count > 0) times.from(first).fetch(slot, count, threadIdx.x, THREADS);
  return {times, times.from(first).stagedAt(slot), first, count};
}

UPSWEEP_INLINE Cached<Inputs> cache(const Inputs& inputs, u32 first, u32 count, int number) {
  char* const slot = number == 0 ? dynamicShared() : Inputs::after(dynamicShared(), CAPACITY);
  inputs.from(first).fetch(slot, CAPACITY, count, threadIdx.x, THREADS);
  return {inputs, inputs.from(first).stagedAt(slot, CAPACITY), first, count};
}

UPSWEEP_INLINE void awaitCaches() {
  groupCopies();
  awaitCopies<0>();
  __syncthreads();
}

template <class T> UPSWEEP_INLINE void rotate(T (&values)[ITEMS]) {
  const T first = values[0];
#pragma unroll
  for (int i = 1; i < ITEMS; i++) values[i - 1] = values[i];
  values[ITEMS - 1] = first;
}

KERNEL(growTree) { args.job.tree.grow(args.op, args.inputs, args.job.level); }

KERNEL(splitTimes) {
  const Job& job = args.job;
  const u32 tile = lesser(blockIdx.x * THREADS + threadIdx.x, (job.results - 1) / TILE + 1);
  const u32 results = greater(args.active(job.results), 1u), own = job.first + lesser<u64>(u64(tile) * TILE, results - 1);
  const Time earliest = readTime(args, job.times.get(own)).earliest;
  const u32 lineBegin = LINES ? lesser(job.lineBegins[own], own) : 0;
  // By powers of two from 0, so that neighbouring threads read the same times until their last steps.
  u32 begin = 0;
#pragma unroll 1
  for (u32 step = 0x80000000u >> __clz(job.length); step > 0; step /= 2) {
    const u32 probe = lesser(begin + step - 1, own);
    const bool isTooEarly = readTime(args, job.times.get(probe)).time < earliest;
    if ((probe < own) & ((probe < lineBegin) | isTooEarly)) begin += step;
  }
  job.splits[tile] = begin;
}

KERNEL(slideTimes) {
  const Job& job = args.job;
  const Operator op = args.op;
  const u32 done = blockIdx.x * TILE, results = args.active(job.results);
  if (done >= results) return;
  const u32 count = lesser<u32>(results - done, TILE), start = job.first + done;
  const u32 nearFirst = start - lesser<u32>(start, LEAF), nearCount = lesser<u32>(job.length - nearFirst, TILE + 2 * LEAF);
  const auto nearTimes = cache(job.times, nearFirst, nearCount, 0);
  const u32 farFirst = job.splits[blockIdx.x], farLast = greater(job.splits[blockIdx.x + 1], farFirst);
  const u32 farCount = lesser<u64>(lesser<u64>(u64(farLast) + LEAF + 1, job.length) - farFirst, CAPACITY);
  const auto farTimes = cache(job.times, farFirst, farCount, 1);
  if (threadIdx.x == 0) args.inputs.prefetch(nearFirst, nearCount, job.length);
  job.tree.prefetch(nearFirst, nearCount);
  awaitCaches();

  u32 begins[ITEMS], ends[ITEMS];
  const Edges edges = {args, nearTimes, farTimes, start, start + count - 1, farLast};
  edges.findBegins(begins);
  edges.findEnds(begins, ends);
  __syncthreads();

  // A walk of the tree reads up to a leaf of items inside each edge.
  const auto near = cache(args.inputs, nearFirst, nearCount, 0)
                        .holding(ends[0] - lesser<u32>(ends[0], LEAF - 1), ends[ITEMS - 1]);
  const auto far = cache(args.inputs, farFirst, farCount, 1)
                       .holding(begins[0], lesser<u64>(u64(begins[ITEMS - 1]) + LEAF, job.length));
  const auto nearAt = [&](u32 at) { return lift(op, near.get(at), at, at); };
  const auto farAt = [&](u32 at) { return lift(op, far.get(at), at, at); };
  awaitCaches();

  // Windows that share no middle, or that a burst has pulled far apart, are folded one by one. The loop rotates the
  // arrays, which keeps them in registers and the walk of the tree in one place.
  const u32 spread = greater(begins[ITEMS - 1] - begins[0], ends[ITEMS - 1] - ends[0]);
  const bool share = begins[ITEMS - 1] <= ends[0] && spread <= MAX_SPREAD;
  State windows[ITEMS] = {};
#pragma unroll 1
  for (int left = warpAll(share) ? 1 : ITEMS; left > 0; left--) {
    const u32 begin = !share ? begins[0] : left == 1 ? begins[ITEMS - 1] : ends[0];
    const State folded = job.tree.fold(op, begin, ends[0], farAt, nearAt);
    rotate(windows);
    windows[ITEMS - 1] = folded;
    if (!share) rotate(begins), rotate(ends);
  }

  State suffix = windows[ITEMS - 1], prefix = op.identity();
  u32 from = begins[ITEMS - 1], to = ends[0];
#pragma unroll
  for (int i = ITEMS - 2; i >= 0; i--) {
    inStep([&] { return share && from > begins[i]; }, [&] { suffix = op.prepend(farAt(--from), suffix); });
    if (share) windows[i] = suffix;
  }
#pragma unroll
  for (int i = 1; i < ITEMS; i++) {
    inStep([&] { return share && to < ends[i]; }, [&] { prefix = op.append(prefix, nearAt(to++)); });
    windows[i] = op.combine(windows[i], prefix);
  }
  __syncthreads();

  Faults faults = {args.status};
  const Outputs outputs = args.outputs.from(done), staged = outputs.stagedAt(dynamicShared(), TILE);
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    staged.put(threadIdx.x * ITEMS + i, faults.check(op.finish(windows[i], ends[i] - begins[i])));
  }
  __syncthreads();
  outputs.flush(dynamicShared(), TILE, count, threadIdx.x, THREADS);
}
