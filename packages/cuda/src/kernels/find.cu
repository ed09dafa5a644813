// The first position that passes. Blocks sweep the data from its start, and stop once a find lies behind them.
//
// Needs `batch.cu`.

struct alignas(8) Job {
  u32 length, skew;
};

struct Earliest {
  UPSWEEP_INLINE u32 identity() const { return NO_INDEX; }
  UPSWEEP_INLINE u32 combine(u32 left, u32 right) const { return lesser(left, right); }
};

KERNEL(find) {
  const u32 length = args.active(args.job.length);
  u32* const shared = &args.counters->found;

  u32 found = NO_INDEX;
  for (i64 first = i64(blockIdx.x) * BATCH - args.job.skew; first < length; first += i64(gridDim.x) * BATCH) {
    const u32 elsewhere = threadIdx.x == 0 ? ~*static_cast<volatile u32*>(shared) : NO_INDEX;
    forEachItem(args, first, length, [&](const Result& result, u32 position) {
      if (result.r0) found = lesser(found, position);
    });
    if (__syncthreads_or(found != NO_INDEX || elsewhere < first)) break;
  }

  found = blockReduce<THREADS>(Earliest{}, found);
  if (threadIdx.x != 0) return;
  if (found != NO_INDEX) atomicMax(shared, ~found);
  if (args.counters->isLastToLeave()) args.outputs.r0.put(0, ~atomicExch(shared, 0u));
}
