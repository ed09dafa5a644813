// Scans a tile, once it knows what precedes it. All its items are loaded before any is stored, so it can run in place.

fn run(tile: u32) {
  let prefix = prefix_of(tile);
  var running = combine(prefix, before_run);
  for (var k = 0u; k < ITEMS; k++) {
    let next = run_item(k);
    let before = choose(CUTS && is_cut(next), identity(), running);
    running = combine(running, next);
    put(run_slot(k), choose(args.exclusive != 0u, before, running));
  }
  workgroupBarrier();

  for (var k = 0u; k < ITEMS; k++) {
    let row = striped_row(k);
    if covers(span.results, row) { emit(position_of(row), 0u, take(striped_slot(k))); }
  }
}
