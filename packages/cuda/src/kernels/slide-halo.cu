// Sliding windows that fit in a block. The whole chunks are those of its other threads, of which the last ones are a
// halo, and give no results.
//
// Needs `slide.cu` and `window-ends.cu`.

// The fold of the next `count` threads' totals in this column, from spans that double: one for each bit of `count`.
UPSWEEP_INLINE State foldNextChunks(const Operator& op, const Seating& seating, const Seat& seat, State span,
                                    u32 count) {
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

KERNEL(slideHalo) {
  const Slide slide = {args};
  if (slide.isIdle()) return;
  const Seat& seat = slide.seat;
  const u32 whole = wholeChunks(slide.window);
  const i64 beyond = i64(whole + 1) * ITEMS;
  const Inputs inputs = slide.open(0, slide.window.size - 1, bandSlot());
  const Rows rows = slide.rowsOf(inputs, seat.taken && seat.y < args.job.bandChunks + whole);
  slide.prefetch();
  awaitBand();

  State windows[ITEMS];
  foldSuffixes(rows, windows);
  const State middle = foldNextChunks(args.op, slide.seating, seat, windows[0], whole);
  if (slide.fruitful) {
    foldPrefixes(rows.from(beyond, inputs.from(beyond * slide.pitch)), sharedRows(slide.window), middle, windows);
  }
  slide.write(rows, windows);
}
