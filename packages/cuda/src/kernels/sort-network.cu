// Sorts lines or segments of up to `LONGEST` items, and passes over longer ones. A warp moves 32 of them together, and
// each thread sorts one in its registers by Batcher's odd-even merge network.
//
// Needs `sorting.cu`. From the planner: SHORTEST and LONGEST, the sizes of the least and the greatest network.

struct alignas(8) Job {
  Pairs from, to;
  Spans spans;
};

UPSWEEP_INLINE void order(Entry& left, Entry& right) {
  const Entry a = left, b = right;
  const bool swaps = goesBefore(b, a);
  left = {swaps ? b.rank : a.rank, swaps ? b.index : a.index};
  right = {swaps ? a.rank : b.rank, swaps ? a.index : b.index};
}

// Merges the sorted halves of `COUNT` entries that lie `GAP` apart.
template <int COUNT, int GAP> UPSWEEP_INLINE void mergeHalves(Entry* entries) {
  if constexpr (COUNT == 2) order(entries[0], entries[GAP]);
  else {
    mergeHalves<COUNT / 2, 2 * GAP>(entries);
    mergeHalves<COUNT / 2, 2 * GAP>(entries + GAP);
#pragma unroll
    for (int i = 1; i < COUNT - 1; i += 2) order(entries[i * GAP], entries[(i + 1) * GAP]);
  }
}

template <int COUNT> UPSWEEP_INLINE void sortEntries(Entry* entries) {
  if constexpr (COUNT > 1) {
    sortEntries<COUNT / 2>(entries);
    sortEntries<COUNT / 2>(entries + COUNT / 2);
    mergeHalves<COUNT, 1>(entries);
  }
}

// Sorts the warp's spans by the smallest network that takes them all.
template <int SIZE> UPSWEEP_INLINE void sortSpans(const Arguments<Job>& args, const Span& own) {
  if constexpr (SIZE > SHORTEST) {
    if (warpAll(own.length <= SIZE / 2)) return sortSpans<SIZE / 2>(args, own);
  }
  // A row for each span, padded so that neither rows nor columns meet in a bank. It holds ranks, and later indices.
  Key* const rows = reinterpret_cast<Key*>(dynamicShared()) + warpNumber() * 32 * (LONGEST + 1);
  Key* const ownRow = rows + laneNumber() * (SIZE + 1);

  // In memory, neighbouring lanes take neighbouring items: each round covers `32 / SIZE` spans.
  const u32 index = laneNumber() % SIZE;
  const auto forRounds = [&](auto body) {
#pragma unroll
    for (int round = 0; round < SIZE; round++) {
      const u32 owner = round * (32 / SIZE) + laneNumber() / SIZE;
      body(round, owner, rows[owner * (SIZE + 1) + index]);
    }
  };
  const Pairs &from = args.job.from, &to = args.job.to;

  Key moved[SIZE];
  forRounds([&](int round, u32 owner, Key&) {
    const Span span = warpRead(own, owner);
    moved[round] = index < span.length ? from.keys[span.first + index] : 0;
  });
  forRounds([&](int round, u32, Key& cell) { cell = rankOf(args.op, moved[round]); });
  __syncwarp();

  Entry entries[SIZE];
#pragma unroll
  for (u32 i = 0; i < SIZE; i++) entries[i] = {i < own.length ? ownRow[i] : ~Key(0), i};
  sortEntries<SIZE>(entries);
#pragma unroll
  for (u32 i = 0; i < SIZE; i++) ownRow[i] = i < own.length ? entries[i].index : NO_INDEX;
  __syncwarp();

  // The items come from the cache this time. All are read before any is written, since they may be sorted in place.
  u32 values[SIZE];
  forRounds([&](int round, u32 owner, u32 source) {
    const u32 at = warpRead(own.first, owner) + source;
    moved[round] = source != NO_INDEX ? from.keys[at] : 0;
    if (VALUES) values[round] = source != NO_INDEX && from.values ? from.values[at] : source;
  });
  __syncwarp();
  forRounds([&](int round, u32 owner, u32 source) {
    const u32 at = warpRead(own.first, owner) + index;
    if (source != NO_INDEX) to.keys[at] = moved[round];
    if (VALUES && source != NO_INDEX) to.values[at] = values[round];
  });
}

KERNEL(sortNetwork) {
  const u64 number = u64(blockIdx.x) * THREADS + threadIdx.x;
  Span own = number < args.job.spans.count ? spanOf(args, number) : Span{};
  if (own.length > LONGEST) own.length = 0;
  if (warpAny(own.length > 0)) sortSpans<LONGEST>(args, own);
}
