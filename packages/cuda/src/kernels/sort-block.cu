// Sorts lines or segments that fit in one block, by all their digits, with one read and one write of memory.
//
// Needs `radix-tile.cu`.

constexpr int COUNTED_ROWS = 2;

struct alignas(8) Job {
  Pairs from, to;
  Spans spans;
  // For segments: the numbers of those that are for this size of block, and which list of the survey that is.
  const u32* list;
  const Survey* survey;
  u32 size;
};

// For so few items that comparing all pairs costs a warp less than the counters of four digits would.
UPSWEEP_INLINE void sortByCounting(const Arguments<Job>& args, const Span& span, const RadixTile& tile) {
  Key* const ranks = radixShared().keys;
  Entry entries[COUNTED_ROWS];
  u32 places[COUNTED_ROWS] = {};
#pragma unroll
  for (u32 row = 0; row < COUNTED_ROWS; row++) {
    entries[row] = {rankOf(args.op, tile.keys[row]), 32 * row + threadIdx.x};
    ranks[entries[row].index] = entries[row].rank;
  }
  __syncwarp();
#pragma unroll 8
  for (u32 other = 0; other < span.length; other++) {
#pragma unroll
    for (u32 row = 0; row < COUNTED_ROWS; row++) places[row] += goesBefore({ranks[other], other}, entries[row]);
  }
  __syncwarp();
#pragma unroll
  for (u32 row = 0; row < COUNTED_ROWS; row++) {
    if (entries[row].index >= span.length) break;
    args.job.to.keys[span.first + places[row]] = tile.keys[row];
    if (VALUES) args.job.to.values[span.first + places[row]] = tile.values[row];
  }
}

UPSWEEP_INLINE void sortSpan(const Arguments<Job>& args, const Span& span) {
  const RadixShared& shared = radixShared();
  RadixTile tile = {};
  tile.rows = (span.length + THREADS - 1) / THREADS;
  tile.load(args.job.from, span.first, span.length, 0);
  if (THREADS == 32 && span.length <= 32 * COUNTED_ROWS) return sortByCounting(args, span, tile);
  const Between held = {0, int(span.length) - tile.first()};

  SeenBits<Key> seen = {};
  tile.forRows([&](int row) {
    if (held.has(32 * row)) seen.add(rankOf(args.op, tile.keys[row]));
  });
  seen = blockReduce<THREADS>(seen, seen);

#pragma unroll 1
  for (u32 byte = 0; byte < sizeof(Key); byte++) {
    if (!seen.variesIn(byte)) continue;
    tile.countDigits(args.op, byte, span.length);
    tile.scanDigits([](u32) {});
    tile.place();
    __syncthreads();
    tile.forRows([&](int row) {
      tile.keys[row] = shared.keys[tile.first() + 32 * row];
      if (VALUES) tile.values[row] = shared.values[tile.first() + 32 * row];
    });
  }

  const u64 own = u64(span.first) + tile.first();
  tile.forRows([&](int row) {
    if (!held.has(32 * row)) return;
    (args.job.to.keys + own)[32 * row] = tile.keys[row];
    if (VALUES) (args.job.to.values + own)[32 * row] = tile.values[row];
  });
}

KERNEL(sortBlock) {
  const Job& job = args.job;
  const u32 count = !job.list ? job.spans.count : job.survey->broken ? 0 : job.survey->listed[job.size];
#pragma unroll 1
  for (u32 i = blockIdx.x; i < count; i += gridDim.x) sortSpan(args, spanOf(args, job.list ? job.list[i] : i));
}
