// Stores a scanned tile. All its items were loaded first, so a scan can run in place.

fn run(tile: u32) {
  let exclusive = args.exclusive != 0u;
  let prefix = prefix_of(tile);
  let before = combine(prefix, before_run);
  var previous = before;
  for (var k = 0u; k < ITEMS; k++) {
    let next = combine(before, held[k]);
    held[k] = choose(exclusive && CUTS, choose(is_cut_at(k), identity(), previous), next);
    previous = next;
  }
  // Where nothing cuts it, an exclusive scan is the inclusive one a row later.
  let shifts = exclusive && !CUTS;
  store_rows(held, u32(shifts));
  if shifts && own_row() == 0u && covers(span.results, 0u) { emit(span.origin, 0u, prefix); }
}
