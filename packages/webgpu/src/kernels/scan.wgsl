// Stores a tile that was scanned in runs. All its items were loaded first, so a scan can run in place.
// Needs: scan-tile.wgsl, check-sums.wgsl, PINS_ITEMS, emit, stops_at_total; part_of from prefix-stored.wgsl.

// Going on from the value before costs least, and holds items in place of states. Rows past the end then get any value.
fn running_value(k: u32, previous: State, part: Part) -> State {
  if PINS_ITEMS { return within(part, held[k], false); }
  if CUTS || CHECKED { return combine(part.start, held[k]); }
  return extend_by_item(previous, lift(items[k], position_of(held_row(k)), index_of(held_row(k))));
}

fn run(tile: u32) {
  let exclusive = args.exclusive != 0u;
  let whole = part_of(tile);
  if stops_at_total(tile, whole.total) { return; }
  let part = Part(within(whole, runs.before, false), within(whole, runs.through, false), run_total);
  var previous = part.start;
  for (var k = 0u; k < ITEMS; k++) {
    var next = part.end;
    if !STEADY || k + 1u != ITEMS { next = running_value(k, previous, part); }
    previous = choose(CUTS && is_cut_at(k), identity(), previous);
    check_sum(k, previous, next);
    held[k] = choose(exclusive && CUTS, previous, next);
    previous = next;
  }
  raise_wrapped();
  // Where nothing cuts it, an exclusive scan is the inclusive one a row later.
  let shifts = exclusive && !CUTS;
  store_rows(finish_rows(held, u32(shifts), false), u32(shifts));
  if shifts && own_row() == 0u && covers(span.results, 0u) { emit(span.origin, 0u, whole.start); }
}
