// A scan down columns, in one pass. Each thread holds `ITEMS` neighbouring rows of one column.
//
// Needs `seating.cu`, `band.cu` and `steady.cu`. From the planner: AHEAD.

struct alignas(8) Job {
  Seating seating;
  u32 length;
};

// The prefixes at the ends of this thread's rows. A column's last thread fetches those at the ends of the band.
UPSWEEP_INLINE Ends<State> endsOfThread(const Arguments<Job>& args, const Seat& seat, const State& total) {
  const Operator& op = args.op;
  const Seating& seating = args.job.seating;
  const bool last = seat.taken && seat.y + 1 == seating.depth;
  const int toLast = seat.taken ? (seating.depth - 1 - seat.y) * seating.width : 0;
  const State inBand = scanDepth(op, seating, seat, total);
  Ends<State> ends = {op.identity(), inBand}, ofBand = ends;
  if (last) ofBand = chainBands(op, args.board, seating, seat, inBand, true);

  State bandTotal;
  withStates(inBand, [&](const State* own) {
    if (seat.y > 0) ends.before = own[-int(seating.width)];
    bandTotal = own[toLast];
  });
  if (seating.bands == 1) return ends;
  withStates(ofBand, [&](const Ends<State>* own) { ofBand = own[toLast]; });
  const Steady steady = {op};
  return {steady.settle(ofBand, bandTotal, ends.before), steady.settle(ofBand, bandTotal, ends.after)};
}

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
  const auto liftAt = [&](int i, const Item& item) { return lift(op, item, row + i, position + i * pitch); };
  State total = op.identity();
  withRange(0, count, ITEMS, [&](auto range) {
#pragma unroll
    for (int i = 0; i < ITEMS; i++) items[i] = range.has(i) ? inputs.get(i * pitch) : Item{};
#pragma unroll
    for (int step = 0; step < ITEMS; step++) {
      const int i = mirror(step, ITEMS);
      if (range.has(i)) total = op.append(total, liftAt(i, items[i]));
    }
  });

  const auto stateAt = [&](int i) { return i < count ? liftAt(i, inputs.get(i * pitch)) : op.identity(); };
  Walk walk(op, endsOfThread(args, seat, total), total, false, LastChanges::find(op, false, stateAt));
  Faults faults = {args.status};
  writeBand(args.outputs, stretch, position, THREADS * ITEMS, [&](const Outputs& outputs) {
    withRange(0, count, ITEMS, [&](auto range) {
#pragma unroll
      for (int step = 0; step < ITEMS; step++) {
        const int i = mirror(step, ITEMS);
        if (!range.has(i)) continue;
        if (EXCLUSIVE) outputs.put(i * pitch, faults.check(op.finish(walk.prefix, 0)));
        walk.add(i, liftAt(i, items[i]));
        if (!EXCLUSIVE) outputs.put(i * pitch, faults.check(op.finish(walk.prefix, 0)));
      }
    });
  });
  faults.note(walk.fault(REVERSE ? row == 0 : row + count == args.job.length ? 1u << count >> 1 : 0));
}
