// Scans a flat tile by shuffles, a row of lanes at a time. It needs next to no workgroup memory, so many more items
// can be in flight. A subgroup's share of the tile takes the place of a thread's run.

// Items that commute have a total sooner than a scan, so the scan can wait until others have been told the total.
// A STEADY scan cannot: its total has to be the very value of its last place.
const SCANS_LATE = COMMUTES && !STEADY;

// Leaves each item as its scan within the subgroup's share, and gives the total of that share.
fn scan_rows() -> State {
  var total = identity();
  for (var k = 0u; k < ITEMS; k++) {
    held[k] = combine(total, scan_lanes(held[k], lanes(), false));
    total = shuffle(held[k], lanes() - 1u);
  }
  return total;
}

fn total_of(tile: u32) -> State {
  load_rows(tile);
  if SCANS_LATE {
    var total = held[0];
    for (var k = 1u; k < ITEMS; k++) { total = combine(total, held[k]); }
    run_total = scan_lanes(total, lanes(), false);
  } else {
    run_total = scan_rows();
  }
  runs = scan_subgroups(run_total, false);
  return runs.total;
}

fn after_total() {
  if SCANS_LATE { _ = scan_rows(); }
}
