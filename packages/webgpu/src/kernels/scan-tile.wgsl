// Loads a tile as runs, and scans their totals.

fn total_of(tile: u32) -> State {
  load_rows(tile);
  run_total = held[ITEMS - 1u];
  runs = scan_runs(run_total, false);
  return runs.total;
}

fn after_total() {}
