// Reduces the segments that end in a tile. The first may have begun in an earlier tile, so it is left as a part.
// Needs: tile-words.wgsl with a plane for each word of a state, scan-tile.wgsl, scan-segments.wgsl, write_tile_totals,
// write_parts, emit.

fn put(k: u32, state: State) {
  let slot = run_slot(thread, k);
  for (var w = 0u; w < PLANES; w++) { planes[w][slot.x][slot.y][slot.z] = to_words(state)[w]; }
}

fn take(owner: u32, k: u32) -> State {
  let slot = run_slot(owner, k);
  var words: Words;
  for (var w = 0u; w < PLANES; w++) { words[w] = planes[w][slot.x][slot.y][slot.z]; }
  return from_words(words);
}

fn run(tile: u32) {
  load_rows(tile);

  // Leave at each row what would end at a cut there.
  put(0u, identity());
  for (var k = 1u; k < ITEMS; k++) { put(k, held[k - 1u]); }

  // What ends at a run's first cut may have begun in an earlier run.
  let scanned = scan_runs(held[ITEMS - 1u], false);
  if cuts != 0u {
    // Tint turns `firstTrailingBit` into twenty instructions.
    let k = countOneBits(~cuts & (cuts - 1u));
    put(k, combine(scanned.before, take(thread, k)));
  }
  if thread == 0u { write_tile_totals(tile, scanned.total); }
  workgroupBarrier();

  let rounds = divide_up(less(ends.y, thread), THREADS);
  for (var round = 0u; round < rounds; round++) {
    let n = round * THREADS + thread;
    let row = cut_row(n);
    let state = take(row / ITEMS, row % ITEMS);
    if n == 0u {
      write_parts(tile, state);
    } else {
      emit(ends.x + n, 0u, choose(row == cut_row(n - 1u), identity(), state));
    }
  }
}
