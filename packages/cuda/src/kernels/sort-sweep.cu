// Onesweep, for lines and segments that no block can hold. `countAllDigits` reads the keys once and counts every digit
// of every line. Then a pass for each digit sorts tiles by it, and learns where they go by looking back at earlier ones.
//
// Needs `radix-tile.cu`. From the planner: COPIES and LOOK.

struct alignas(8) Job {
  Pairs from, to, spare;
  Spans spans;
  Survey* survey;
  // For each line, `passes * RADIX` counts that start as zeros.
  u32* bins;
  // Only for segments.
  const LongTile* longTiles;
  u32 passes, inPlace;
  // The digit of this pass.
  u32 byte;
};

// Tile `number` of its line, and `ticket` of all. Past the last tile, `count` is 0.
struct Place {
  u32 ticket, line, number, first, count;
};

UPSWEEP_INLINE u32 tilesPerLine(const Arguments<Job>& args) { return (args.active(args.job.spans.length) + TILE - 1) / TILE; }

UPSWEEP_INLINE u32 countTiles(const Arguments<Job>& args) {
  const Job& job = args.job;
  return !job.longTiles ? job.spans.count * tilesPerLine(args) : job.survey->broken ? 0 : job.survey->longTiles;
}

UPSWEEP_INLINE Place placeOf(const Arguments<Job>& args, u32 ticket) {
  if (ticket >= countTiles(args)) return {};
  LongTile tile = {0, 0, ticket};
  if (args.job.longTiles) tile = args.job.longTiles[ticket];
  else if (args.job.spans.count > 1) tile = {ticket / tilesPerLine(args), ticket / tilesPerLine(args), ticket % tilesPerLine(args)};
  const Span span = spanOf(args, tile.segment);
  const u32 skipped = tile.number * TILE;
  return {ticket, tile.line, tile.number, span.first + skipped, lesser<u32>(span.length - skipped, TILE)};
}

// Each block takes a stretch of tiles. Lanes count in `COPIES` copies of each bin, so that few of them meet in a bank.
KERNEL(countAllDigits) {
  const Job& job = args.job;
  const u64 tiles = countTiles(args);
  const u32 begin = tiles * blockIdx.x / gridDim.x, end = tiles * (blockIdx.x + 1) / gridDim.x;
  if (begin == end) return;
  const u32 bins = job.passes * RADIX;
  u32* const copies = reinterpret_cast<u32*>(dynamicShared());
  for (u32 at = threadIdx.x; at < sizeof(Key) * RADIX * COPIES / 4; at += THREADS) reinterpret_cast<Chunk*>(copies)[at] = {};
  __syncthreads();

  const auto ownCopy = reinterpret_cast<u32(*)[RADIX][COPIES]>(copies + threadIdx.x % COPIES);
  SeenBits<Key> seen = {};
  Place place = placeOf(args, begin);
  for (u32 ticket = begin; ticket < end; ticket++) {
    const Key* const own = job.from.keys + place.first + threadIdx.x;
    const u32 line = place.line;
    const auto count = [&](auto range) {
      Key keys[ITEMS];
#pragma unroll
      for (int i = 0; i < ITEMS; i++) keys[i] = range.has(i * THREADS) ? own[i * THREADS] : 0;
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        if (!range.has(i * THREADS)) break;
        const Key rank = rankOf(args.op, keys[i]);
        seen.add(rank);
#pragma unroll
        for (int byte = 0; byte < sizeof(Key); byte++) {
          atomicAdd(&ownCopy[byte][digitOf(rank, byte)][0], 1u);
        }
      }
    };
    if (place.count == TILE) count(Everything{});
    else count(Between{0, int(place.count - threadIdx.x)});

    place = placeOf(args, ticket + 1);
    if (ticket + 1 < end && place.line == line) continue;
    __syncthreads();
    for (u32 bin = threadIdx.x; bin < bins; bin += THREADS) {
      u32 total = 0;
#pragma unroll
      for (int i = 0; i < COPIES; i++) {
        u32& copy = copies[bin * COPIES + (i + bin * COPIES / 32) % COPIES];
        total += copy;
        copy = 0;
      }
      if (total > 0) atomicAdd(job.bins + u64(line) * bins + bin, total);
    }
    __syncthreads();
  }

  seen = blockReduce<THREADS>(seen, seen);
  if (threadIdx.x != 0) return;
  atomicOr(&job.survey->seen.ones, u64(seen.ones));
  atomicOr(&job.survey->seen.zeros, u64(seen.zeros));
}

// A bit for each pass that runs. Passes take turns at writing the output and the spare copy, and the last writes the
// output. In place the first must not, so an odd number of them takes in a constant digit, whose pass is a copy.
UPSWEEP_INLINE u32 passesThatRun(const Job& job) {
  u32 wanted = 0;
#pragma unroll
  for (u32 byte = 0; byte < sizeof(Key); byte++) wanted |= u32(job.survey->seen.variesIn(byte)) << byte;
  wanted = greater(wanted & ((1u << job.passes) - 1), 1u);
  return job.inPlace && __popc(wanted) % 2 ? wanted | (wanted + 1) : wanted;
}

// The board has an entry for each tile and digit: first the tile's count of it, and later `KNOWN` plus the place where
// the next tile's items of that digit go. `LOOK` unused rows come first, so that looking back needs no bound.
constexpr u32 KNOWN = TILE + 1;

UPSWEEP_INLINE u64 entryOf(u32 ticket) { return u64(ticket + LOOK) * RADIX + threadIdx.x; }

// Where a tile's items of this thread's digit go. It reads `LOOK` earlier tiles at once, since the way back is as long
// as the number of tiles that start during one read.
UPSWEEP_INLINE u32 lookBack(const Board& board, u32 ticket) {
  const volatile u64* next = board.cells + entryOf(ticket) - RADIX;
  for (u32 before = 0;;) {
    u64 cells[LOOK];
#pragma unroll
    for (int i = 0; i < LOOK; i++) cells[i] = next[-i * RADIX];
#pragma unroll
    for (int i = 0; i < LOOK; i++) {
      if (u32(cells[i] >> 32) != board.epoch) break;
      before += u32(cells[i]);
      if (u32(cells[i]) >= KNOWN) return before - KNOWN;
      next -= RADIX;
    }
  }
}

// Blocks stay, and draw tiles in order. The next tile's loads are under way while this one's items are written.
KERNEL(sortSweep) {
  const Job& job = args.job;
  const u32 passes = passesThatRun(job), later = passes >> job.byte;
  if (later % 2 == 0) return;
  const bool writesOutput = __popc(later) % 2;
  const Pairs to = writesOutput ? job.to : job.spare;
  const Pairs from = later << job.byte == passes ? job.from : writesOutput ? job.spare : job.to;

  const RadixShared& shared = radixShared();
  // What to add to a place in the sorted tile, by digit.
  __shared__ u32 shifts[RADIX];
  // The tile in hand and the next one take turns.
  __shared__ Place places[2];
  const auto draw = [&](Place& place) {
    if (threadIdx.x == THREADS - 1) place = placeOf(args, atomicAdd(job.survey->tickets + job.byte, 1u));
  };
  RadixTile tile;
  tile.rows = ITEMS;
  const auto load = [&](const Place& place) { tile.load(from, place.first, place.count, place.number * TILE); };

  draw(places[0]);
  __syncthreads();
  if (places[0].count == 0) return;
  load(places[0]);
#pragma unroll 1
  for (u32 turn = 0; places[turn].count > 0; turn ^= 1) {
    const Place& place = places[turn];
    const bool owns = threadIdx.x < RADIX, begins = place.number == 0;
    tile.countDigits(args.op, job.byte, place.count);

    // A line's first tile has its places from the counts of the whole line.
    u32 before = 0;
    if (begins) {
      const u32 total = owns ? job.bins[(u64(place.line) * job.passes + job.byte) * RADIX + threadIdx.x] : 0;
      before = place.first + blockScan<THREADS>(Add{}, total).exclusive;
    }
    const DigitRange own = tile.scanDigits([&](u32 count) {
      args.board.post(entryOf(place.ticket), begins ? KNOWN + before + count : count);
    });
    if (begins && owns) shifts[threadIdx.x] = before - own.start;
    tile.place();

    draw(places[turn ^ 1]);
    if (owns && !begins) {
      before = lookBack(args.board, place.ticket);
      args.board.post(entryOf(place.ticket), KNOWN + before + own.count);
      shifts[threadIdx.x] = before - own.start;
    }
    __syncthreads();

    load(places[turn ^ 1]);
    const auto store = [&](auto range) {
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        if (!range.has(i * THREADS)) break;
        const u32 at = threadIdx.x + i * THREADS;
        const Key key = shared.keys[at];
        const u32 target = at + shifts[digitOf(rankOf(args.op, key), job.byte)];
        to.keys[target] = key;
        if (VALUES) to.values[target] = shared.values[at];
      }
    };
    if (place.count == TILE) store(Everything{});
    else store(Between{0, int(place.count - threadIdx.x)});
  }
}
