// Loads a tile as runs, and scans their totals. The geometry supplies `cuts_of`.

fn load_runs(tile: u32) -> u32 {
  load_rows(tile);
  let cuts = cuts_of(tile);
  held = transpose(held, true);
  if CUTS {
    for (var k = 0u; k < ITEMS; k++) { held[k] = with_cut(held[k], has_bit(cuts, k)); }
  }
  return cuts;
}

fn total_of(tile: u32) -> State {
  load_runs(tile);
  var total = held[0];
  for (var k = 1u; k < ITEMS; k++) { total = combine(total, held[k]); }
  let scanned = scan_runs(total, false);
  before_run = scanned.before;
  return scanned.total;
}

fn after_total() {}
