// A map to bits. A warp votes on `ITEMS` rows of 32 items, and lane `k` keeps the word of row `k`.
//
// From the planner: ITEMS.

struct alignas(8) Job {
  u32 length;
};

KERNEL(ballot) {
  const u32 length = args.active(args.job.length);
  const int lane = laneNumber();
  const i64 tile = i64(blockIdx.x) * THREADS * ITEMS;
  if (tile >= length) return;
  const int own = warpNumber() * 32 * ITEMS + lane;
  const i64 first = tile + own - lane;
  const Inputs inputs = args.inputs.from(tile + own);

  Faults faults = {args.status};
  u32 word = 0;
  withRange(0, length - tile, THREADS * ITEMS, [&](auto range) {
    Item items[ITEMS];
#pragma unroll
    for (int row = 0; row < ITEMS; row++) items[row] = range.has(own + 32 * row) ? inputs.get(32 * row) : Item{};
#pragma unroll
    for (int row = 0; row < ITEMS; row++) {
      const u32 position = u32(first) + 32 * row + lane;
      const bool passes = range.has(own + 32 * row) && faults.check(lift(args.op, items[row], position, position)).r0 & 1;
      const u32 votes = warpBallot(passes);
      if (lane == row) word = votes;
    }
  });
  if (lane < ITEMS && first + 32 * lane < length) args.outputs.r0.items[first / 32 + lane] = word;
}
