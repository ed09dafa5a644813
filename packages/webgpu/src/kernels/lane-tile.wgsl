// Scans a flat tile by shuffles, a row of lanes at a time. It needs next to no workgroup memory, so many more items
// can be in flight.

// Leaves each item as its scan within the subgroup's share, and gives the total of that share.
fn scan_rows() -> State {
  var total = identity();
  for (var k = 0u; k < ITEMS; k++) {
    held[k] = combine(total, scan_lanes(held[k], lanes(), false));
    total = shuffle(held[k], lanes() - 1u);
  }
  return total;
}

// Items that commute have a total sooner than a scan, so the scan can wait until others have been told the total.
fn total_of(tile: u32) -> State {
  load_rows(tile);
  var total = held[0];
  if COMMUTES {
    for (var k = 1u; k < ITEMS; k++) { total = combine(total, held[k]); }
  } else {
    total = choose(lane == 0u, scan_rows(), identity());
  }
  let scanned = workgroup_scan(total);
  before_run = shuffle(scanned.before, 0u);
  return scanned.total;
}

fn after_total() {
  if COMMUTES { _ = scan_rows(); }
}
