// One result an item.
//
// Needs `segments.cu` and `batch.cu`. From the planner: NEEDS_PLACE, RAGGED.

struct alignas(8) Job {
  Segments segments;
  u32 items, skew, length, inner;
};

// Follows an item's line or segment, and its index there, through rising positions.
#if RAGGED
struct Place {
  u32 line, index;
  UPSWEEP_INLINE void start(const Job& job, u32 position) { line = job.segments.findTogether(position); }
  UPSWEEP_INLINE void jump(const Job& job, u32 position) {
    line = job.segments.advance(position, line);
    index = position - job.segments.offsets[line];
  }
  UPSWEEP_INLINE void step(const Job& job, u32 position) { jump(job, position); }
};
#else
struct Place {
  u32 line, index, column;
  UPSWEEP_INLINE void start(const Job&, u32) {}
  UPSWEEP_INLINE void jump(const Job& job, u32 position) {
    const u32 row = position / job.inner;
    column = position % job.inner;
    index = row % job.length;
    line = row / job.length * job.inner + column;
  }
  UPSWEEP_INLINE void step(const Job& job, u32) {
    line++;
    if (++column < job.inner) return;
    column = 0;
    if (++index == job.length) index = 0;
    else line -= job.inner;
  }
};
#endif

KERNEL(map) {
  const Job& job = args.job;
  const i64 first = i64(blockIdx.x) * BATCH - job.skew;
  const u32 length = args.active(job.items);
  if (first >= length) return;
  const Outputs outputs = args.outputs.from(first);
  Faults faults = {args.status};
  Place place = {};
  if (NEEDS_PLACE) place.start(job, clamp<i64>(first + warpNumber() * 32 * RUN, 0, job.items));

  forEachRun(args.inputs, first, length, [&](Item* items, int at, auto range) {
    Result results[RUN] = {};
#pragma unroll
    for (int i = 0; i < RUN; i++) {
      if (!range.has(at + i)) continue;
      const u32 position = u32(first) + at + i;
      if (NEEDS_PLACE && (i == 0 || !range.has(at + i - 1))) place.jump(job, position);
      else if (NEEDS_PLACE) place.step(job, position);
      args.inputs.getBroadcasts(items[i], place.line);
      results[i] = faults.check(lift(args.op, items[i], place.index, position));
    }
    outputs.putRun<RUN>(at, results, range);
  });
}
