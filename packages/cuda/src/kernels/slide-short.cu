// Sliding windows of `SIZE` rows, at most a chunk: each thread does all the work for its own.
//
// Needs `slide.cu` and `short-windows.cu`. From the planner: SIZE.

KERNEL(slideShort) {
  const Slide slide = {args};
  if (slide.isIdle()) return;
  const Rows rows = slide.rowsOf(slide.open(0, SIZE - 1, bandSlot()), slide.fruitful);
  slide.prefetch();
  awaitBand();

  State windows[ITEMS];
  rows.use(ITEMS + SIZE - 1, [&](auto rowAt) { foldShortWindows<ITEMS, SIZE>(args.op, rowAt, windows); });
  slide.write(rows, windows);
}
