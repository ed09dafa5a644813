// A scan down columns, in one pass. Each thread holds `ITEMS` neighbouring rows of one column.

struct alignas(8) Job {
  Seating seating;
  u32 length;
};

// A reverse scan mirrors bands, threads and rows.
UPSWEEP_INLINE u32 mirror(u32 number, u32 count) { return REVERSE ? count - 1 - number : number; }

KERNEL(scanColumns) {
  const Operator& op = args.op;
  const Seating& seating = args.job.seating;
  const Seat seat = seating.seat();
  const Pitch pitch = seating.columns;

  const i64 slabItems = i64(args.job.length) * pitch;
  const i64 bandRows = seating.depth * ITEMS, bandRow = mirror(seat.band, seating.bands) * bandRows;
  const i64 row = bandRow + mirror(seat.y, seating.depth) * ITEMS;
  const i64 position = seat.slab * slabItems + row * pitch + seat.column;
  const int count = seat.taken ? clamp<i64>(args.job.length - row, 0, ITEMS) : 0;
  const Stretch stretch = stretchOf(seat, slabItems, bandRow * pitch, (bandRow + bandRows) * pitch);
  const Inputs inputs = openInputs(args.inputs, stretch, position, bandSlot(), THREADS * ITEMS);
  if (STAGED && threadIdx.x == 0) {
    args.inputs.prefetch(stretch.first + (REVERSE ? -AHEAD : AHEAD), stretch.count, seating.slabs * slabItems);
  }
  awaitBand();

  Item items[ITEMS];
#pragma unroll
  for (int i = 0; i < ITEMS; i++) items[i] = i < count ? inputs.get(i * pitch) : Item{};
  const auto walk = [&](State running, auto visit) {
#pragma unroll
    for (int step = 0; step < ITEMS; step++) {
      const int i = mirror(step, ITEMS);
      if (i >= count) continue;
      if (EXCLUSIVE) visit(i, running);
      running = op.combine(running, lift(op, items[i], row + i, position + i * pitch));
      if (!EXCLUSIVE) visit(i, running);
    }
    return running;
  };

  // A column's last thread trades the band's total for the fold of the earlier bands.
  State shown = scanDepth(op, seating, seat, walk(op.identity(), [](int, const State&) {}));
  if (seat.taken && seat.y + 1 == seating.depth) shown = chainBands(op, args.board, seating, seat, shown, true);
  State before = op.identity();
  withStates(shown, [&](const State* own) {
    if (!seat.taken) return;
    before = own[(seating.depth - 1 - seat.y) * seating.width];
    if (seat.y > 0) before = op.combine(before, own[-int(seating.width)]);
  });

  writeBand(args.outputs, stretch, position, THREADS * ITEMS, [&](const Outputs& outputs) {
    walk(before, [&](int i, const State& state) { outputs.put(i * pitch, op.finish(state, 0)); });
  });
}
