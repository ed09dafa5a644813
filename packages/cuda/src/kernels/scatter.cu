// Stores each item's values at the place that it names.
//
// Needs `batch.cu`.

struct alignas(8) Job {
  u32 length, skew, capacity;
};

KERNEL(scatter) {
  Faults faults = {args.status};
  const i64 first = i64(blockIdx.x) * BATCH - args.job.skew;
  const u32 length = args.active(args.job.length);
  if (first >= length) return;
  forEachItem(args, first, length, [&](const Result& result, u32) {
    if (faults.check(result).place < args.job.capacity) args.outputs.put(result.place, result);
  });
}
