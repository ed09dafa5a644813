// What the sliding kernels share. They take a few combines an item, after van Herk, and Gil and Werman, and subtract
// nothing.
//
// Rows lie `dilation * inner` items apart, so a window is `size` neighbouring rows of one column. A thread takes the
// `ITEMS` windows that start in one chunk of rows. Each is a suffix of that chunk, some whole chunks, and a prefix of
// what follows. The kernels differ in where the fold of the whole chunks comes from.
//
// Needs `seating.cu` and `band.cu`. From the planner: ITEMS, AHEAD, FLAT, ONE_LINE, STRIDED.

struct alignas(8) Job {
  Seating seating;
  Window window;
  // One plane of `planeItems` for each field of the state.
  const char* middles;
  u64 planeItems;
  u32 length, inner;
  // The chunks of a slab that give results, and how many of them a band has.
  u32 firstChunk, chunks, bandChunks;
  u32 capacity;
};

// A column's rows, numbered from the start of this thread's chunk, of which those from `low` to `high` exist.
struct Rows {
  const Operator& op;
  Inputs inputs;
  Pitch pitch;
  u32 dilation, index, position;
  i64 low, high;

  UPSWEEP_INLINE Rows from(i64 row, const Inputs& moved) const {
    return {op, moved, pitch, dilation, u32(index + row * dilation), u32(position + row * pitch),
            low - row, high - row};
  }

  // The same, where the caller knows that all exist.
  UPSWEEP_INLINE Rows unchecked() const { return {op, inputs, pitch, dilation, index, position, 0, i64(1) << 40}; }

  // A function that gives the state of a row, or the identity outside `range`.
  template <class Op, class Range> UPSWEEP_INLINE auto lifted(const Op& by, Range range) const {
    return [this, &by, range](int row) {
      if (!range.has(row)) return by.identity();
      return lift(by, inputs.get(row * pitch), index + row * dilation, position + u32(row * pitch));
    };
  }

  // Calls `body` with such a function for the first `count` rows.
  template <class Body> UPSWEEP_INLINE void use(int count, Body body) const {
    withRange(low, high, count, [&](auto range) { body(lifted(op, range)); });
  }
};

// How many steps of `dilation` it takes to cover `distance`, which is below 2^32.
UPSWEEP_INLINE i64 stepsTo(i64 distance, u32 dilation) { return distance > 0 ? u32(distance - 1) / dilation + 1 : 0; }

// Where this thread's chunk lies.
struct Slide {
  const Arguments<Job>& args;
  const Job& job = args.job;
  const Window& window = job.window;
  const Seating seating = FLAT ? job.seating.withOneColumn() : job.seating;
  const Seat seat = ONE_LINE ? seating.seatInLine() : seating.seat();
  const Pitch pitch = FLAT ? 1 : seating.columns;
  const u32 dilation = FLAT ? 1 : window.dilation, inner = FLAT ? 1 : job.inner;
  const u32 length = args.active(job.length);

  // The band and the chunk, counted in starts of windows as if the stride were 1.
  const u32 chunk = seat.band * job.bandChunks + seat.y;
  const bool fruitful = seat.taken && seat.y < job.bandChunks && chunk < job.chunks;
  const u64 chunkNumber = (u64(seat.slab) * job.chunks + chunk) * pitch + seat.column;
  const i64 bandItems = i64(job.bandChunks) * ITEMS * pitch;
  const i64 bandStart = i64(job.firstChunk) * ITEMS * pitch + seat.band * bandItems;
  const i64 ownStart = bandStart + i64(seat.y) * ITEMS * pitch + seat.column;
  const i64 start = (i64(job.firstChunk) + chunk) * ITEMS * dilation + seat.column / inner;

  // The same among the items.
  const i64 slabItems = i64(job.length) * inner, lead = i64(window.before) * inner;
  const i64 index = start - window.before, position = seat.slab * slabItems + ownStart - lead;

  // Whether the band's windows all start too late for the active length.
  UPSWEEP_INLINE bool isIdle() const { return args.activeLength && bandStart > length + window.slack; }

  // Starts fetching the band's rows from `row` on, and `extraRows` more.
  UPSWEEP_INLINE Inputs open(i64 row, i64 extraRows, char* slot) const {
    const i64 low = bandStart - lead + row * pitch;
    const i64 high = lesser(low + bandItems + extraRows * pitch, i64(length) * inner);
    const Stretch stretch = stretchOf(seat, slabItems, lesser(low, high), high);
    return openInputs(args.inputs, stretch, position + row * pitch, slot, job.capacity);
  }

  // The rows from the start of the chunk. A thread that `reads` nothing has none.
  UPSWEEP_INLINE Rows rowsOf(const Inputs& inputs, bool reads) const {
    return {args.op, inputs, pitch, dilation, u32(index), u32(position), stepsTo(-index, dilation),
            reads ? stepsTo(length - index, dilation) : 0};
  }

  // Asks for the items that a later band will be the first to read.
  UPSWEEP_INLINE void prefetch() const {
    if (!STAGED || threadIdx.x != 0) return;
    const i64 front = bandStart - lead + i64(window.size - 1) * pitch;
    const Stretch newest = stretchOf(seat, slabItems, front, front + bandItems);
    args.inputs.prefetch(newest.first + AHEAD, newest.count, seating.slabs * slabItems);
  }

  // Whether every row of every window of the chunk exists. Long operators are compiled for one case only.
  UPSWEEP_INLINE bool isUncut(const Rows& rows) const {
    return !LONG_OPERATOR && rows.low == 0 && rows.high >= i64(ITEMS - 1) + window.size;
  }

  // Finishes the chunk's windows and writes them. The whole block calls it.
  UPSWEEP_INLINE void write(const Rows& rows, const State* windows) const {
    // A copy, whose parameters the compiler knows that no store can change.
    const Operator op = args.op;
    const u32 results = args.activeResults(window, length);
    Faults faults = {args.status};
#if STRIDED
    // Only every `stride`th start is a result.
    const i64 starts = fruitful ? stepsTo((i64(results) - 1) * window.stride + 1 - start, dilation) : 0;
    const Outputs outputs = args.outputs.from(i64(seat.slab) * window.results * inner + seat.column % inner);
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      const u32 own = u32(start) + i * dilation, result = own / window.stride;
      if (i >= starts || own % window.stride != 0) continue;
      outputs.put(i64(result) * inner, faults.check(op.finish(windows[i], result)));
    }
#else
    const i64 slabResults = i64(results) * inner;
    const Stretch stretch = stretchOf(seat, slabResults, bandStart, bandStart + bandItems);
    writeBand(args.outputs, stretch, seat.slab * slabResults + ownStart, job.capacity, [&](const Outputs& outputs) {
      if (!fruitful) return;
      const int count = lesser<i64>(stepsTo(results - start, dilation), ITEMS);
      // Whole windows can all be finished with one index, so what depends on it is worked out once.
      if (isUncut(rows) && count == ITEMS) {
#pragma unroll
        for (int i = 0; i < ITEMS; i++) outputs.put(i * pitch, faults.check(op.finish(windows[i], start)));
        return;
      }
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        if (i < count) outputs.put(i * pitch, faults.check(op.finish(windows[i], u32(start) + i * dilation)));
      }
    });
#endif
  }
};
