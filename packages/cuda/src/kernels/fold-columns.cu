// Folds of items that lie apart: a reduce down columns, and such windows as hardly overlap.
// A slab is one result of one outer slice, and its rows are the items of that window.
//
// Needs `seating.cu`. From the planner: ITEMS.

struct alignas(8) Job {
  Seating seating;
  Window window;
  u32 length, batches;
};

KERNEL(foldColumns) {
  const Job& job = args.job;
  const Operator& op = args.op;
  const Seating& seating = job.seating;
  const Window& window = job.window;
  const Seat seat = seating.seat();
  const u32 length = args.active(job.length);
  if (args.activeLength && seat.firstSlab >= args.activeResults(window, length)) return;

  // The rows of the window that exist, and where the first of them lies.
  const u32 result = seat.slab % window.results;
  const bool wanted = seat.taken && result < args.activeResults(window, length);
  const i64 start = i64(result) * window.stride - window.before;
  const u32 skipped = start < 0 ? u32(-start - 1) / window.dilation + 1 : 0;
  const u32 reached = start < length ? lesser(u32(length - start - 1) / window.dilation + 1, window.size) : 0;
  const u32 rows = wanted && reached > skipped ? reached - skipped : 0;
  const i64 begin = start + i64(skipped) * window.dilation;
  const i64 slice = i64(seat.slab / window.results) * job.length;

  // The threads of a column take turns, unless the order matters.
  const u32 turn = COMMUTATIVE ? seating.depth : 1;
  const u32 share = job.batches * ITEMS;
  const u32 indexStep = turn * window.dilation;
  const i64 step = i64(turn) * window.dilation * seating.columns;
  i64 row = i64(seat.band) * seating.depth * share + seat.y * (COMMUTATIVE ? 1 : share);
  i64 left = row < rows ? u32(rows - row - 1) / turn + 1 : 0;

  State total = op.identity();
#pragma unroll 1
  for (u32 batch = 0; batch < job.batches && left > 0; batch++, row += ITEMS * turn, left -= ITEMS) {
    const i64 index = begin + row * window.dilation;
    const i64 position = (slice + index) * seating.columns + seat.column;
    const Inputs inputs = args.inputs.from(position);
    withRange(0, left, ITEMS, [&](auto range) {
      Item items[ITEMS];
      State states[ITEMS];
#pragma unroll
      for (int i = 0; i < ITEMS; i++) items[i] = range.has(i) ? inputs.get(i * step) : Item{};
#pragma unroll
      for (int i = 0; i < ITEMS; i++) {
        states[i] = range.has(i) ? lift(op, items[i], index + i * indexStep, position + i * step) : op.identity();
      }
      total = op.combine(total, foldItems<ITEMS>(op, states));
    });
  }

  // The last thread of a column's last band gathers the others.
  total = scanDepth(op, seating, seat, total);
  if (!seat.taken || seat.y + 1 < seating.depth) return;
  const bool last = seat.band + 1 == seating.bands;
  total = chainBands(op, args.board, seating, seat, total, last).after;
  if (!last || !wanted) return;
  Faults faults = {args.status};
  args.outputs.put(u64(seat.slab) * seating.columns + seat.column, faults.check(op.finish(total, result)));
}
