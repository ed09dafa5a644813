// Sliding windows that fit in a block, for states so large that a thread holds few. It takes its chunk in runs of `RUN`
// windows, and keeps only one suffix for each run to come. Chunks stay long that way, so the halo and the merges
// between threads are little work for each item.
//
// If there is a `Hasty` operator, it goes first, and the operator itself redoes only the windows that it gave up on.
//
// Needs `slide.cu`, `window-ends.cu` and `next-chunks.cu`. From the planner: RUN, HALO_THREADS, HASTY.

constexpr int RUNS = ITEMS / RUN;
static_assert(STAGED && !STRIDED && ITEMS <= 32, "results go through shared memory, and each has a bit");

// Takes the chunk's windows run by run. `prefix` starts as what they all hold, and `later[run]` is the fold of the
// runs after that one. `ANCHORED` states all have the anchor of `prefix`.
template <bool ANCHORED, class Op, class Total, class RowAt, class Take>
UPSWEEP_INLINE void takeRuns(const Op& op, Total prefix, Total* later, RowAt nearAt, RowAt farAt, Take take) {
#pragma unroll 1
  for (int start = 0; start < ITEMS; start += RUN) {
    Total suffixes[RUN + 1];
    if constexpr (ANCHORED) suffixes[RUN] = op.extend(op.anchorOf(prefix), later[0]);
    else suffixes[RUN] = later[0];
    // Shifting the array keeps it in registers.
#pragma unroll
    for (int run = 1; run < RUNS; run++) later[run - 1] = later[run];
#pragma unroll
    for (int i = RUN - 1; i >= 0; i--) {
      if constexpr (ANCHORED) suffixes[i] = op.extend(suffixes[i + 1], nearAt(start + i));
      else suffixes[i] = op.prepend(nearAt(start + i), suffixes[i + 1]);
    }
#pragma unroll
    for (int i = 0; i < RUN; i++) {
      if constexpr (ANCHORED) take(start + i, op.extend(prefix = op.extend(prefix, farAt(start + i)), suffixes[i]));
      else take(start + i, op.combine(suffixes[i], prefix = op.append(prefix, farAt(start + i))));
    }
  }
}

// Fills `later` for `takeRuns`, and gives the fold of the whole chunk.
template <bool UNROLLED, class Op, class Total, class RowAt>
UPSWEEP_INLINE Total foldRuns(const Op& op, Total* later, RowAt rowAt) {
  Total total = op.identity();
#pragma unroll(UNROLLED ? RUNS : 1)
  for (int start = ITEMS - RUN; start >= 0; start -= RUN) {
#pragma unroll
    for (int run = RUNS - 1; run > 0; run--) later[run] = later[run - 1];
    later[0] = total;
#pragma unroll
    for (int i = RUN - 1; i >= 0; i--) total = op.prepend(rowAt(start + i), total);
  }
  return total;
}

// What all of a chunk's windows hold: the `middle`, and the rows after it that are `present`.
template <bool UNROLLED, class Op, class Total, class RowAt>
UPSWEEP_INLINE Total foldCommon(const Op& op, const Total& middle, RowAt rowAt, Between present) {
  if constexpr (Op::EXTENDS) {
    if (op.canAnchor(middle)) {
      Total rows = op.anchorOf(middle);
#pragma unroll(UNROLLED ? 4 : 1)
      for (int row = present.low; row < present.high; row++) rows = op.extend(rows, rowAt(row));
      return op.extend(middle, rows);
    }
  }
  Total rows = op.identity();
#pragma unroll(UNROLLED && !Op::EXTENDS ? 4 : 1)
  for (int row = present.low; row < present.high; row++) rows = op.append(rows, rowAt(row));
  return op.combine(middle, rows);
}

// Calls `take(i, window, range)` for the chunk's windows, of which the first `count` are wanted and in `range`. The whole
// block calls it. With `TWICE`, it is compiled once more for chunks whose rows all exist.
template <bool TWICE, class Op, class Take>
UPSWEEP_INLINE void foldWindows(const Op& op, const Slide& slide, const Rows& near, const Rows& far, int count,
                                Take take) {
  using Total = typename Op::State;
  const int shared = sharedRows(slide.window);
  const auto nearAt = near.lifted(op, between(near.low, near.high, ITEMS));
  Total later[RUNS] = {}, total = op.identity();
  if (TWICE && near.low == 0 && near.high >= ITEMS) total = foldRuns<true>(op, later, near.lifted(op, Everything{}));
  else if (near.high > 0 || count > 0) total = foldRuns<false>(op, later, nearAt);
  const Total middle = foldNextChunks(op, slide.seating, slide.seat, total, wholeChunks(slide.window));
  if (count == 0) return;

  const Between present = between(far.low, far.high, shared);
  const Total common = foldCommon<TWICE>(op, middle, far.lifted(op, Everything{}), present);

  const Rows ends = far.from(shared, far.inputs.from(shared * far.pitch));
  if constexpr (TWICE) {
    bool whole = near.low == 0 && ends.high >= ITEMS && count == ITEMS;
    if constexpr (Op::EXTENDS) whole &= op.canAnchor(common);
    if (whole) {
      return takeRuns<Op::EXTENDS>(op, common, later, near.lifted(op, Everything{}), ends.lifted(op, Everything{}),
                                   [&](int i, const Total& window) { take(i, window, Everything{}); });
    }
  }
  takeRuns<false>(op, common, later, nearAt, ends.lifted(op, between(ends.low, ends.high, ITEMS)),
                  [&](int i, const Total& window) { take(i, window, Between{0, count}); });
}

KERNEL(slideRuns) {
  const Slide slide = {args};
  if (slide.isIdle()) return;
  const Seat& seat = slide.seat;
  const u32 whole = wholeChunks(slide.window);
  const i64 beyond = i64(whole + 1) * ITEMS;
  const Inputs inputs = slide.open(0, slide.window.size - 1, bandSlot());
  const Rows near = slide.rowsOf(inputs, seat.taken && seat.y < args.job.bandChunks + whole);
  const Rows far = near.from(beyond, inputs.from(beyond * slide.pitch));
  slide.prefetch();

  // Other threads still read a chunk's items when its first results are known, so those go where the totals were.
  const u32 results = args.activeResults(slide.window, slide.length);
  const i64 slabResults = i64(results) * slide.inner, ownResults = seat.slab * slabResults + slide.ownStart;
  const Stretch stretch = stretchOf(seat, slabResults, slide.bandStart, slide.bandStart + slide.bandItems);
  const int room = (THREADS - HALO_THREADS) * ITEMS;
  const Outputs outputs = args.outputs.from(stretch.first);
  const Outputs staged = outputs.stagedAt(dynamicShared(), room).from(int(ownResults - stretch.first));
  const auto flush = [&] { outputs.flush(dynamicShared(), room, stretch.count, threadIdx.x, THREADS); };
  const int count = slide.fruitful ? lesser<i64>(stepsTo(results - slide.start, slide.dilation), ITEMS) : 0;
  const auto indexOf = [&](int i) { return u32(slide.start) + i * slide.dilation; };
  u32 missing = (u64(1) << count) - 1;
  awaitBand();

#if HASTY
  static_assert(THREADS * sizeof(Hasty::State) <= BAND_OFFSET, "threads show their totals in the same room");
  const Hasty hasty = bitCast<Hasty>(args.op);
  u32 givenUp = 0;
  foldWindows<true>(hasty, slide, near, far, count, [&](int i, const Hasty::State& window, auto range) {
    const Hasty::Result result = hasty.finish(window, indexOf(i));
    if (range.has(i)) staged.put(i * slide.pitch, result);
    if (result.fault) givenUp |= 1u << i;
  });
  missing &= givenUp;
  const bool mends = __syncthreads_or(missing);
  flush();
  if (!mends) return;
  __syncthreads();
#endif

  const Operator op = args.op;
  const Outputs target = HASTY ? args.outputs.from(ownResults) : staged;
  Faults faults = {args.status};
  constexpr bool TWICE = !HASTY && !LONG_OPERATOR;
  foldWindows<TWICE>(op, slide, near, far, missing ? count : 0, [&](int i, const State& window, auto) {
    const Result result = faults.check(op.finish(window, indexOf(i)), missing >> i & 1);
    if (missing >> i & 1) target.put(i * slide.pitch, result);
  });
  if (HASTY) return;
  __syncthreads();
  flush();
}
