// Stores a scanned tile. All its items were loaded first, so a scan can run in place.

// In a tile in LANES, the value before a place is that of the lane before, or of the last lane a row earlier.
fn value_before(previous: State, next: State) -> State {
  if !LANES { return previous; }
  return shuffle(choose(lane == lanes() - 1u, previous, next), (lane - 1u) % lanes());
}

// A CHECKED sum wraps, and the first item that makes it do so shows in the values on either side of it.
fn check(k: u32, before: State, after: State) {
  if overflows(choose(is_cut_at(k), identity(), before), after) {
    if args.exclusive == 0u || !is_last(held_row(k)) { raise(1u); }
  }
}

fn run(tile: u32) {
  let exclusive = args.exclusive != 0u;
  let whole = part_of(tile);
  let part = Part(within(whole, runs.before, false), within(whole, runs.through, false), run_total);
  var previous = part.start;
  for (var k = 0u; k < ITEMS; k++) {
    var next = part.end;
    if !STEADY || LANES || k + 1u != ITEMS { next = within(part, held[k], false); }
    if CHECKED { check(k, value_before(previous, next), next); }
    held[k] = choose(exclusive && CUTS, choose(is_cut_at(k), identity(), previous), next);
    previous = next;
  }
  // Where nothing cuts it, an exclusive scan is the inclusive one a row later.
  let shifts = exclusive && !CUTS;
  store_rows(held, u32(shifts));
  if shifts && own_row() == 0u && covers(span.results, 0u) { emit(span.origin, 0u, whole.start); }
}
