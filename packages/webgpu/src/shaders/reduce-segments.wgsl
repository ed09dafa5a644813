// Reduces the segments that end in a tile. The first may have begun in an earlier tile, so it is left as a part.

fn run(tile: u32) {
  load_tile(tile);

  // Leave at each cut what ends there.
  var running = identity();
  for (var k = 0u; k < ITEMS; k++) {
    let next = run_item(k);
    if is_cut(next) { put(run_slot(k), running); }
    running = combine(running, next);
  }

  // What ends at a run's first cut may have begun in an earlier run.
  let scanned = scan_runs(running, false);
  if cuts != 0u {
    let slot = run_slot(firstTrailingBit(cuts));
    put(slot, combine(scanned.before, take(slot)));
  }
  if thread == 0u { write_tile_totals(tile, scanned.total); }
  workgroupBarrier();

  for (var n = thread; n < ends.y; n += THREADS) {
    let row = cut_row(n);
    if n == 0u {
      write_parts(tile, take(row));
    } else {
      emit(ends.x + n, 0u, choose(row == cut_row(n - 1u), identity(), take(row)));
    }
  }
}
