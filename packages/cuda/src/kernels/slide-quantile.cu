// Quantiles of sliding windows, by a wavelet matrix that is never stored. A block takes a tile of one line. For each bit
// of the keys, from the top, it moves those that have a 0 before the others, stably. The keys of a window that agree in
// the bits so far are then still neighbours, so each result follows its range into the half that holds its place.
//
// Needs `add.cu`, and the operator of `quantileMembers`. From the planner: ITEMS, which is odd so that threads meet in
// no bank, and BITS, HAS_GAPS and SPREADS_NAN as in core's `QuantileFunctions`.

using Key = decltype(Operator::Keyed::key);

constexpr int TILE = THREADS * ITEMS;
static_assert(TILE < 1 << 16, "a place in the tile takes half a word");

struct alignas(8) Job {
  Window window;
  // The bits of `q`.
  u32 share[2];
  u32 length, tilesPerLine, resultsPerTile;
};

struct Shared {
  Key keys[TILE];
  // For each place, and for the end: how many items before it passed the last test.
  u16 before[TILE + 1];
};

UPSWEEP_INLINE Shared& shared() { return *reinterpret_cast<Shared*>(dynamicShared()); }

// Places in the tile: the first in the low half of the word, and the end in the high half.
struct Range {
  u32 ends;

  UPSWEEP_INLINE u32 first() const { return ends & 0xffff; }
  UPSWEEP_INLINE u32 length() const { return (ends >> 16) - first(); }
  // Where its items that passed are among all that did.
  UPSWEEP_INLINE Range passed() const { return {shared().before[first()] | u32(shared().before[ends >> 16]) << 16}; }
};

// The key at `place` in the sorted order of a range.
struct Search {
  Range range;
  u32 place;

  UPSWEEP_INLINE void narrow(u32 allZeros) {
    const Range zeros = range.passed();
    const bool isZero = place < zeros.length();
    range.ends = isZero ? zeros.ends : range.ends - zeros.ends + allZeros * 0x10001;
    place -= isZero ? 0 : zeros.length();
  }

  UPSWEEP_INLINE Key key() const { return shared().keys[lesser<u32>(range.first(), TILE - 1)]; }
};

// Fills `before` for a test of each thread's `ITEMS` neighbours, and gives how many pass in all. `visit` gets each item
// with that count. It starts and ends with a barrier.
template <class Test, class Visit> UPSWEEP_INLINE u32 countPassing(Test passes, Visit visit) {
  u32 own = 0;
#pragma unroll
  for (int i = 0; i < ITEMS; i++) own += passes(i);
  const Prefix<u32> prefix = blockScan<THREADS>(Add{}, own);
  u32 before = prefix.exclusive;
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    shared().before[threadIdx.x * ITEMS + i] = before;
    visit(i, before, prefix.total);
    before += passes(i);
  }
  if (threadIdx.x == 0) shared().before[TILE] = prefix.total;
  __syncthreads();
  return prefix.total;
}

KERNEL(slideQuantile) {
  const Job& job = args.job;
  const Window& window = job.window;
  const u32 line = blockIdx.x / job.tilesPerLine, firstResult = blockIdx.x % job.tilesPerLine * job.resultsPerTile;
  const u32 length = args.active(job.length), allResults = args.activeResults(window, length);
  if (firstResult >= allResults) return;
  const u32 results = lesser(allResults - firstResult, job.resultsPerTile);
  const i64 start = i64(firstResult) * window.stride - window.before;
  const Between existing = between(-start, length - start, TILE);

  // Places outside the line are in no range. They repeat an item, and so make no more bits vary.
  Key keys[ITEMS];
  u32 present = 0;
#pragma unroll
  for (int i = 0; i < ITEMS; i++) {
    const u32 index = clamp<i64>(start + threadIdx.x * ITEMS + i, 0, job.length - 1);
    const u32 position = line * job.length + index;
    const auto keyed = lift(args.op, args.inputs.get(position), index, position);
    keys[i] = keyed.key;
    present |= keyed.present << i;
  }

  // A thread's results lie `THREADS` apart.
  Search lows[ITEMS], highs[ITEMS];
  u32 counts[ITEMS], nans = 0;
  const auto forResults = [&](auto body) {
#pragma unroll
    for (int i = 0; i < ITEMS; i++) body(i, threadIdx.x + i * THREADS);
  };
  const auto ignore = [](int, u32, u32) {};
  if (HAS_GAPS) countPassing([&](int i) { return present >> i & 1; }, ignore);
  const f64 share = bitCast<f64>(joinWords(job.share[0], job.share[1]));
  bool interpolates = false;
  forResults([&](int i, u32 result) {
    const int begin = lesser(result, results - 1) * window.stride;
    const auto inLine = [&](int place) { return u32(clamp(place, existing.low, existing.high)); };
    const Range range = {inLine(begin) | inLine(begin + window.size) << 16};
    counts[i] = HAS_GAPS ? range.passed().length() : range.length();
    const auto places = args.op.places(counts[i], share);
    lows[i] = {range, places.low};
    highs[i] = {range, places.high};
    interpolates |= places.low != places.high;
  });
  interpolates = warpAny(interpolates);
  if (SPREADS_NAN && countPassing([&](int i) { return keys[i] > Operator::GREATEST_KEY; }, ignore) > 0) {
    forResults([&](int i, u32) { nans |= u32(lows[i].range.passed().length() > 0) << i; });
  }

#pragma unroll 1
  for (Key bit = Key(1) << (BITS - 1); bit != 0; bit >>= 1) {
    const auto isZero = [&](int i) { return (keys[i] & bit) == 0; };
    const u32 zeros = countPassing(isZero, [&](int i, u32 before, u32 all) {
      shared().keys[isZero(i) ? before : all + threadIdx.x * ITEMS + i - before] = keys[i];
    });
    if (zeros == 0 || zeros == TILE) continue;
#pragma unroll
    for (int i = 0; i < ITEMS; i++) keys[i] = shared().keys[threadIdx.x * ITEMS + i];
    forResults([&](int i, u32) { lows[i].narrow(zeros); });
    if (interpolates) forResults([&](int i, u32) { highs[i].narrow(zeros); });
  }

  Faults faults = {args.status};
  const Outputs outputs = args.outputs.from(u64(line) * window.results + firstResult);
  forResults([&](int i, u32 result) {
    if (result >= results) return;
    const Key low = lows[i].key(), high = interpolates ? highs[i].key() : low;
    outputs.put(result, faults.check(args.op.finish(counts[i], low, high, nans >> i & 1, share, firstResult + result)));
  });
}
