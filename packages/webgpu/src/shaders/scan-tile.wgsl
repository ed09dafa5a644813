// Loads a tile as runs, and scans their totals.

fn total_of(tile: u32) -> State {
  load_rows(tile);
  var total = held[0];
  for (var k = 1u; k < ITEMS; k++) { total = combine(total, held[k]); }
  let scanned = scan_runs(total, false);
  before_run = scanned.before;
  return scanned.total;
}

fn after_total() {}
