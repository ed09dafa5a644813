// 2-D windows of `HEIGHT` by `WIDTH` at a stride of 1, in one pass. A thread takes `RUN` neighbouring results of a row,
// whatever their channels, and walks down the plane. It folds each row's windows as it reads the row, and slides over
// those as `slide.cu` does. Runs are aligned in every column and row, so each lies wholly in the plane or outside it.
//
// Needs `short-windows.cu`. From the planner: HEIGHT, WIDTH, INNER, RUN, and SKEW, the items of a thread's first run
// that come before its first window.

struct alignas(8) Job {
  // Rows of a plane, and items of a row.
  u32 height, pitch, resultHeight, resultPitch;
  // The padding above the plane, and before a row's first run.
  u32 top, left;
  // A thread's rows of results, how many such bands a plane has, and the threads of all planes.
  u32 bandRows, bands, count;
};

constexpr int SPAN = (SKEW + RUN + (WIDTH - 1) * INNER + RUN - 1) / RUN * RUN;

// Folds the windows of one row, which start `SKEW` items past `position`. `place` counts that in the plane.
template <class Range>
UPSWEEP_INLINE void foldRow(const Arguments<Job>& args, i64 position, u32 place, Range range, State* windows) {
  const Inputs inputs = args.inputs.from(position);
  Item items[SPAN];
#pragma unroll
  for (int at = 0; at < SPAN; at += RUN) inputs.getRun<RUN>(items + at, at, range);
#pragma unroll
  for (int channel = 0; channel < INNER && channel < RUN; channel++) {
    State own[(RUN - 1) / INNER + 1];
    const auto stateAt = [&](int pixel) {
      const int at = SKEW + channel + pixel * INNER;
      if (at >= SPAN || !range.has(at / RUN * RUN)) return args.op.identity();
      return lift(args.op, items[at], (place + at) / INNER, u32(position) + at);
    };
    foldShortWindows<(RUN - 1) / INNER + 1, WIDTH>(args.op, stateAt, own);
#pragma unroll
    for (int i = channel; i < RUN; i += INNER) windows[i] = own[i / INNER];
  }
}

KERNEL(slidePlanes) {
  const Job& job = args.job;
  const Operator op = args.op;
  const u32 thread = lesser<u64>(u64(blockIdx.x) * THREADS + threadIdx.x, job.count), runs = job.resultPitch / RUN;
  const u32 x = thread % runs * RUN, band = thread / runs % job.bands, plane = thread / runs / job.bands;
  const u32 ownItem = lesser(x, job.pitch - 1);
  const u32 firstRow = band * job.bandRows;
  const int rows = thread < job.count ? lesser(job.bandRows, job.resultHeight - firstRow) : 0;
  const i64 left = i64(x) - job.left, top = i64(firstRow) - job.top;
  const Between inRow = between(-left, job.pitch - left, SPAN);
  const int blocks = (rows + HEIGHT - 2) / HEIGHT + 1;
  const bool uncut = inRow.hasAll(0, SPAN) && top >= 0 && top + blocks * HEIGHT <= job.height;

  Faults faults = {args.status};
  const auto walk = [&](auto rangeOf) {
    // A block of rows gives way to its suffixes, and each of those to the row of the next block that is past its window.
    State held[HEIGHT][RUN], prefixes[RUN];
#pragma unroll
    for (int i = 0; i < HEIGHT * RUN; i++) held[i / RUN][i % RUN] = op.identity();
#pragma unroll 1
    for (int start = 0; start < blocks * HEIGHT; start += HEIGHT) {
#pragma unroll
      for (int i = 0; i < HEIGHT; i++) {
        const i64 y = top + start + i, place = y * job.pitch + left;
        foldRow(args, i64(plane) * job.height * job.pitch + place, place, rangeOf(y), held[i]);
        if (u64(y + HEIGHT) < job.height) args.inputs.from((i64(plane) * job.height + y + HEIGHT) * job.pitch + ownItem).touch();
        const int row = start + i - (HEIGHT - 1);
        Result results[RUN];
#pragma unroll
        for (int k = 0; k < RUN; k++) {
          prefixes[k] = i == 0 ? held[0][k] : op.combine(prefixes[k], held[i][k]);
          const State window = i + 1 < HEIGHT ? op.combine(held[(i + 1) % HEIGHT][k], prefixes[k]) : prefixes[k];
          results[k] = faults.check(op.finish(window, 0), u32(row) < rows);
        }
        const Outputs outputs = args.outputs.from((i64(plane) * job.resultHeight + firstRow + row) * job.resultPitch + x);
        if (u32(row) < rows) outputs.putRun<RUN>(0, results, Everything{});
      }
#pragma unroll
      for (int i = (HEIGHT - 1) * RUN - 1; i >= RUN; i--) {
        held[i / RUN][i % RUN] = op.combine(held[i / RUN][i % RUN], held[i / RUN + 1][i % RUN]);
      }
    }
  };
  const bool allUncut = warpAll(uncut);
  if (rows == 0) return;
  if (!LONG_OPERATOR && allUncut) walk([](i64) { return Everything{}; });
  else walk([&](i64 y) { return u64(y) < job.height ? inRow : Between{0, 0}; });
}
