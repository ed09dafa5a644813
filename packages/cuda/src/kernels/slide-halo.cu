// Sliding windows that fit in a block. The whole chunks are those of its other threads, of which the last ones are a
// halo, and give no results.
//
// Needs `slide.cu`, `window-ends.cu` and `next-chunks.cu`.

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
