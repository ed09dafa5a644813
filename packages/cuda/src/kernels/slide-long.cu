// Sliding windows of any length. The fold of the whole chunks comes from memory, where a pool over the results of
// `chunk-totals.cu` has left it.
//
// Needs `slide.cu` and `window-ends.cu`.

UPSWEEP_INLINE State loadMiddle(const Job& job, u64 at) {
  State state;
  const char* plane = job.middles;
#define LOAD_FIELD(name, T) state.name = reinterpret_cast<const T*>(plane)[at], plane += job.planeItems * sizeof(T);
  FIELDS(LOAD_FIELD)
  return state;
}

KERNEL(slideLong) {
  const Slide slide = {args};
  if (slide.isIdle()) return;
  const u32 shared = sharedRows(slide.window);
  const i64 beyond = i64(wholeChunks(slide.window) + 1) * ITEMS;
  const Inputs near = slide.open(0, 0, bandSlot());
  const Inputs far = slide.open(beyond, shared, Inputs::after(bandSlot(), args.job.capacity));
  const State middle = slide.fruitful ? loadMiddle(args.job, slide.chunkNumber) : args.op.identity();
  const Rows rows = slide.rowsOf(near, slide.fruitful);
  slide.prefetch();
  awaitBand();

  State windows[ITEMS];
  if (slide.isUncut(rows)) {
    // On one path, the compiler can work out the fields that only count items.
    foldSuffixes(rows.unchecked(), windows);
    foldPrefixes(rows.from(beyond, far).unchecked(), shared, middle, windows);
  } else {
    foldSuffixes(rows, windows);
    if (slide.fruitful) foldPrefixes(rows.from(beyond, far), shared, middle, windows);
  }
  slide.write(rows, windows);
}
