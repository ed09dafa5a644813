// Stores a tile that was scanned in runs. All its items were loaded first, so a scan can run in place.
// Needs: scan-tile.wgsl, CHECKED, overflows, emit; is_last from the geometry; part_of from prefix-stored.wgsl.

// Bit `k` of `wrapped` is set if the thread's `k`th item made a sum wrap. An exclusive scan has no result past its last.
fn raise_wrapped(wrapped: u32) {
  for (var rest = wrapped; rest != 0u; rest &= rest - 1u) {
    if args.exclusive == 0u || !is_last(held_row(countOneBits(~rest & (rest - 1u)))) { raise(1u); }
  }
}

fn run(tile: u32) {
  let exclusive = args.exclusive != 0u;
  let whole = part_of(tile);
  let part = Part(within(whole, runs.before, false), within(whole, runs.through, false), run_total);
  var previous = part.start;
  var wrapped = 0u;
  for (var k = 0u; k < ITEMS; k++) {
    var next = part.end;
    if !STEADY || k + 1u != ITEMS { next = within(part, held[k], false); }
    previous = choose(CUTS && is_cut_at(k), identity(), previous);
    wrapped |= select(0u, 1u << k, overflows(previous, next));
    held[k] = choose(exclusive && CUTS, previous, next);
    previous = next;
  }
  if CHECKED { raise_wrapped(wrapped); }
  // Where nothing cuts it, an exclusive scan is the inclusive one a row later.
  let shifts = exclusive && !CUTS;
  store_rows(held, u32(shifts));
  if shifts && own_row() == 0u && covers(span.results, 0u) { emit(span.origin, 0u, whole.start); }
}
