// Begins a sort of segments: lists them by the kernel that their length calls for, and copies the items outside them.
// The order of a list follows timing, but no result follows that order.
//
// Needs `sorting.cu`.

// For the segments that are too long for the list before, and have at most `longest` items.
struct alignas(8) List {
  u32* segments;
  u32 capacity, longest;
};

struct alignas(8) Job {
  Pairs from, to;
  Spans spans;
  Survey* survey;
  List lists[BLOCK_SIZES];
  LongTile* longTiles;
  u32 tileCapacity, tileItems;
  // Shorter segments than this are in no list: the network finds them itself.
  u32 shortest;
};

UPSWEEP_INLINE void copyOutside(const Job& job, u64 first, u32 end) {
  for (u64 at = first + blockIdx.x * THREADS + threadIdx.x; at < end; at += gridDim.x * THREADS) {
    const Key key = job.from.keys[at];
    if (VALUES) job.to.values[at] = job.from.values ? job.from.values[at] : NO_INDEX;
    job.to.keys[at] = key;
  }
}

// The whole warp lists the tiles of one long segment.
UPSWEEP_INLINE void listTiles(const Job& job, u32 segment, u32 length) {
  const u32 tiles = (length - 1) / job.tileItems + 1;
  const bool leads = laneNumber() == 0;
  const u32 line = warpRead(leads ? atomicAdd(&job.survey->longSegments, 1u) : 0, 0);
  const u64 first = warpRead(leads ? atomicAdd(&job.survey->longTiles, tiles) : 0, 0);
  if (first + tiles > job.tileCapacity) return;
  for (u32 number = laneNumber(); number < tiles; number += 32) job.longTiles[first + number] = {segment, line, number};
}

KERNEL(listSegments) {
  const Job& job = args.job;
  const Spans& spans = job.spans;
  copyOutside(job, 0, lesser(spans.offsets[0], spans.length));
  copyOutside(job, spans.offsets[spans.count], spans.length);

  for (u64 first = blockIdx.x * THREADS; first < spans.count; first += gridDim.x * THREADS) {
    const u64 segment = first + threadIdx.x;
    const u32 length = segment < spans.count ? spanOf(args, segment).length : 0;
    if (segment < spans.count && spans.offsets[segment + 1] < spans.offsets[segment]) job.survey->broken = 1;

    u32 shortest = job.shortest;
#pragma unroll
    for (int size = 0; size < BLOCK_SIZES; size++) {
      const List& list = job.lists[size];
      const u32 place = warpAppend(&job.survey->listed[size], length >= shortest && length <= list.longest);
      if (place < list.capacity) list.segments[place] = segment;
      shortest = list.longest + 1;
    }
    for (u32 lanes = warpBallot(length >= shortest); lanes != 0; lanes &= lanes - 1) {
      listTiles(job, warpRead(u32(segment), __ffs(lanes) - 1), warpRead(length, __ffs(lanes) - 1));
    }
  }
}
