// Loads a tile as runs, and scans their totals.

fn total_of(tile: u32) -> State {
  load_rows(tile);
  let scanned = scan_runs(held[ITEMS - 1u], false);
  before_run = scanned.before;
  return scanned.total;
}

fn after_total() {}
