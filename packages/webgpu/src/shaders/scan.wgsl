// Stores a scanned tile. All its items were loaded first, so a scan can run in place.

// An exclusive scan of a tile in lanes stores each result a row later.
fn store_rows(shift: u32) {
  let first = moved_row(0u) + shift;
  let start = position_of(first);
  if STRIPES && covers_all(span.results, first) {
    for (var k = 0u; k < ITEMS; k++) { emit(start + k * row_step() * span.step, 0u, held[k]); }
  } else {
    for (var k = 0u; k < ITEMS; k++) {
      if covers(span.results, first + k * row_step()) { emit(start + k * row_step() * span.step, 0u, held[k]); }
    }
  }
}

fn run(tile: u32) {
  let exclusive = args.exclusive != 0u;
  let prefix = prefix_of(tile);
  var running = combine(prefix, before_run);
  for (var k = 0u; k < ITEMS; k++) {
    let before = choose(CUTS && is_cut(held[k]), identity(), running);
    let next = combine(running, held[k]);
    held[k] = choose(exclusive && !LANES, before, next);
    if !LANES { running = next; }
  }
  held = transpose(held, false);
  store_rows(u32(exclusive && LANES));
  if exclusive && LANES && thread == 0u && covers(span.results, 0u) { emit(position_of(0u), 0u, prefix); }
}
