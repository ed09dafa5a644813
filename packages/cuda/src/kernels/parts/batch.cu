// Flat data straight into registers: each thread loads `RUNS` runs of `RUN` neighbours before it uses any.
// Batches start `skew` items early, which puts every run of an aligned column within one chunk.
//
// From the planner: RUN, RUNS.

constexpr int BATCH = THREADS * RUN * RUNS;

// Calls `visit(items, at, range)` for each of this thread's runs in the batch from `first`, in rising order.
// `at` counts from `first`, as does `range`, which tells the items that exist.
template <class Visit> UPSWEEP_INLINE void forEachRun(const Inputs& inputs, i64 first, u32 length, Visit visit) {
  const Inputs batch = inputs.from(first);
  withRange(-first, length - first, BATCH, [&](auto range) {
    const int own = threadIdx.x * RUN;
    Item items[RUNS][RUN];
#pragma unroll
    for (int run = 0; run < RUNS; run++) batch.getRun<RUN>(items[run], own + run * THREADS * RUN, range);
#pragma unroll
    for (int run = 0; run < RUNS; run++) visit(items[run], own + run * THREADS * RUN, range);
  });
}

// Calls `visit(lifted, position)` for each of this thread's items in the batch from `first`, in rising order.
template <class Job, class Visit>
UPSWEEP_INLINE void forEachItem(const Arguments<Job>& args, i64 first, u32 length, Visit visit) {
  forEachRun(args.inputs, first, length, [&](const Item* items, int at, auto range) {
#pragma unroll
    for (int i = 0; i < RUN; i++) {
      const u32 position = u32(first) + at + i;
      if (range.has(at + i)) visit(lift(args.op, items[i], position, position), position);
    }
  });
}
