// The fold of each chunk of rows, for `slide-long.cu`.
//
// Needs `slide.cu`.

KERNEL(chunkTotals) {
  const Slide slide = {args};
  const Rows rows = slide.rowsOf(slide.open(0, 0, bandSlot()), slide.fruitful);
  awaitBand();
  if (!slide.fruitful) return;

  rows.use(ITEMS, [&](auto rowAt) {
    State states[ITEMS];
#pragma unroll
    for (int i = 0; i < ITEMS; i++) states[i] = rowAt(i);
    args.outputs.put(slide.chunkNumber, args.op.finish(foldItems<ITEMS>(args.op, states), 0));
  });
}
