// Sliding windows in a few combines an item, after van Herk, and Gil and Werman. Nothing is ever subtracted.
//
// Rows lie `dilation * inner` items apart, so a window is `size` neighbouring rows of one column. A thread takes the
// `ITEMS` windows that start in one chunk of rows. Each is a suffix of that chunk, some whole chunks, and a prefix of
// what follows. `REACH` says where the fold of the whole chunks comes from:
#define WITHIN_THREAD 0 // There are none: the window has `SIZE` rows, at most a chunk.
#define WITHIN_BLOCK 1  // The block's other threads. Its last ones are a halo, and give no results.
#define BEYOND_BLOCK 2  // Memory, where a pool over the chunks' totals has left it.
#define TOTALS_ONLY 3   // This launch makes those totals.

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

  // Calls `body` with a function that gives the state of each of the first `count` rows.
  template <class Body> UPSWEEP_INLINE void use(int count, Body body) const {
    withRange(low, high, count, [&](auto range) {
      body([&](int row) {
        if (!range.has(row)) return op.identity();
        return lift(op, inputs.get(row * pitch), index + row * dilation, position + u32(row * pitch));
      });
    });
  }
};

// How many steps of `dilation` it takes to cover `distance`, which is below 2^32.
UPSWEEP_INLINE i64 stepsTo(i64 distance, u32 dilation) { return distance > 0 ? u32(distance - 1) / dilation + 1 : 0; }

// The whole work for short windows: blocks of `SIZE` rows, each scanned backward, and the next one forward.
UPSWEEP_INLINE void foldShortWindows(const Rows& rows, State* windows) {
  rows.use(ITEMS + SIZE - 1, [&](auto rowAt) {
#pragma unroll
    for (int start = 0; start < ITEMS; start += SIZE) {
      State running;
#pragma unroll
      for (int i = SIZE - 1; i >= 0; i--) {
        running = i == SIZE - 1 ? rowAt(start + i) : rows.op.combine(rowAt(start + i), running);
        if (start + i < ITEMS) windows[start + i] = running;
      }
#pragma unroll
      for (int i = 1; i < SIZE; i++) {
        if (start + i >= ITEMS) continue;
        running = i == 1 ? rowAt(start + SIZE) : rows.op.combine(running, rowAt(start + SIZE + i - 1));
        windows[start + i] = rows.op.combine(windows[start + i], running);
      }
    }
  });
}

UPSWEEP_INLINE void foldSuffixes(const Rows& rows, State* windows) {
  rows.use(ITEMS, [&](auto rowAt) {
    windows[ITEMS - 1] = rowAt(ITEMS - 1);
#pragma unroll
    for (int i = ITEMS - 2; i >= 0; i--) windows[i] = rows.op.combine(rowAt(i), windows[i + 1]);
  });
}

UPSWEEP_INLINE State foldChunk(const Rows& rows) {
  State states[ITEMS], total;
  rows.use(ITEMS, [&](auto rowAt) {
#pragma unroll
    for (int i = 0; i < ITEMS; i++) states[i] = rowAt(i);
    total = foldTree<ITEMS>(rows.op, states);
  });
  return total;
}

// Completes the windows. `rows` follow the whole chunks, and the first `shared` of them lie in every window.
// A pool over totals keeps its middle `APART` from the chain of prefixes, or the errors of all levels would add up. So
// does one with middles from memory, whose suffix and prefix together then have as many items in every window.
UPSWEEP_INLINE void foldPrefixes(const Rows& rows, int shared, const State& middle, State* windows) {
  const Operator& op = rows.op;
  rows.use(shared + ITEMS, [&](auto rowAt) {
    State common = op.identity();
#pragma unroll 4
    for (int row = 0; row < shared; row++) common = op.combine(common, rowAt(row));
    common = op.combine(middle, common);
    State running = APART ? rowAt(shared) : op.combine(common, rowAt(shared));
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      if (i > 0) running = op.combine(running, rowAt(shared + i));
      if (!APART) windows[i] = op.combine(windows[i], running);
      else if (COMMUTATIVE) windows[i] = op.combine(op.combine(windows[i], running), common);
      else windows[i] = op.combine(op.combine(windows[i], common), running);
    }
  });
}

// The fold of the next `count` threads' totals in this column, from spans that double: one for each bit of `count`.
UPSWEEP_INLINE State foldNextChunks(const Operator& op, const Seating& seating, const Seat& seat, State span, u32 count) {
  State middle = op.identity();
  const u32 below = seat.taken ? seating.depth - seat.y : 0;
#pragma unroll 1
  for (u32 size = 1; size <= count; size *= 2) {
    withStates(span, [&](const State* own) {
      const u32 next = 1 + (count & (size - 1));
      if (count & size && next < below) middle = op.combine(middle, own[next * seating.width]);
      if (size < below) span = op.combine(span, own[size * seating.width]);
    });
  }
  return middle;
}

UPSWEEP_INLINE State loadMiddle(const Job& job, u64 at) {
  State state;
  const char* plane = job.middles;
#define LOAD_FIELD(name, T) state.name = reinterpret_cast<const T*>(plane)[at], plane += job.planeItems * sizeof(T);
  FIELDS(LOAD_FIELD)
  return state;
}

KERNEL(slide) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const Seating seating = FLAT ? job.seating.withOneColumn() : job.seating;
  const Window& window = job.window;
  const Seat seat = seating.seat();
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

  // The same among the items, and the rows that the band reads.
  const i64 slabItems = i64(job.length) * inner, lead = i64(window.before) * inner;
  const i64 index = start - window.before, position = seat.slab * slabItems + ownStart - lead;
  const u32 whole = REACH == WITHIN_THREAD ? 0 : (window.size - 1) / ITEMS - 1, shared = (window.size - 1) % ITEMS;
  const i64 beyond = i64(whole + 1) * ITEMS;
  const auto open = [&](i64 row, i64 extraRows, char* slot) {
    const i64 low = bandStart - lead + row * pitch;
    const Stretch stretch = stretchOf(seat, slabItems, low, low + bandItems + extraRows * pitch);
    return openInputs(args.inputs, stretch, position + row * pitch, slot, job.capacity);
  };
  const Inputs near = open(0, REACH <= WITHIN_BLOCK ? window.size - 1 : 0, bandSlot());
  const Inputs far = REACH == BEYOND_BLOCK ? open(beyond, shared, Inputs::after(bandSlot(), job.capacity))
                                           : near.from(beyond * pitch);
  State middle = REACH == BEYOND_BLOCK && fruitful ? loadMiddle(job, chunkNumber) : op.identity();
  const bool reads = REACH == WITHIN_BLOCK ? seat.taken && seat.y < job.bandChunks + whole : fruitful;
  const Rows rows = {op, near, pitch, dilation, u32(index), u32(position), stepsTo(-index, dilation),
                     reads ? stepsTo(length - index, dilation) : 0};
  if (STAGED && REACH != TOTALS_ONLY && threadIdx.x == 0) {
    const i64 front = bandStart - lead + i64(window.size - 1) * pitch;
    const Stretch newest = stretchOf(seat, slabItems, front, front + bandItems);
    args.inputs.prefetch(newest.first + AHEAD, newest.count, seating.slabs * slabItems);
  }
  awaitBand();

  if (REACH == TOTALS_ONLY) {
    if (fruitful) args.outputs.put(chunkNumber, op.finish(foldChunk(rows), 0));
    return;
  }
  State windows[ITEMS];
  const bool uncut = rows.low == 0 && rows.high >= i64(ITEMS - 1) + window.size;
  if (REACH == WITHIN_THREAD) {
    foldShortWindows(rows, windows);
  } else if (REACH == BEYOND_BLOCK && !LONG_OPERATOR && uncut) {
    // On one path, the compiler can work out the fields that only count items.
    foldSuffixes(rows.unchecked(), windows);
    foldPrefixes(rows.from(beyond, far).unchecked(), shared, middle, windows);
  } else {
    foldSuffixes(rows, windows);
    if (REACH == WITHIN_BLOCK) middle = foldNextChunks(op, seating, seat, windows[0], whole);
    if (fruitful) foldPrefixes(rows.from(beyond, far), shared, middle, windows);
  }

  Faults faults = {args.status};
  const u32 results = args.activeResults(window, length);
#if STRIDED
  // Only every `stride`th start is a result.
  const i64 starts = fruitful ? stepsTo((i64(results) - 1) * window.stride + 1 - start, dilation) : 0;
  const Outputs outputs = args.outputs.from(i64(seat.slab) * window.results * inner + seat.column % inner);
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    const u32 own = u32(start) + i * dilation, result = own / window.stride;
    if (i < starts && own % window.stride == 0) outputs.put(i64(result) * inner, faults.check(op.finish(windows[i], result)));
  }
#else
  const i64 slabResults = i64(results) * inner;
  const Stretch stretch = stretchOf(seat, slabResults, bandStart, bandStart + bandItems);
  writeBand(args.outputs, stretch, seat.slab * slabResults + ownStart, job.capacity, [&](const Outputs& outputs) {
    if (!fruitful) return;
    const i64 count = stepsTo(results - start, dilation);
    // Whole windows can all be finished with one index, so what depends on it is worked out once.
    if (!LONG_OPERATOR && uncut && count >= ITEMS) {
      // A copy, whose parameters the compiler knows that no store can change.
      const Operator own = op;
#pragma unroll
      for (int i = 0; i < ITEMS; i++) outputs.put(i * pitch, faults.check(own.finish(windows[i], start)));
      return;
    }
#pragma unroll
    for (int i = 0; i < ITEMS; i++) {
      if (i < count) outputs.put(i * pitch, faults.check(op.finish(windows[i], u32(start) + i * dilation)));
    }
  });
#endif
}
