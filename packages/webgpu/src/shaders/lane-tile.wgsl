// Scans a flat tile by shuffles, a row of lanes at a time. It needs next to no workgroup memory, so many more items
// can be in flight. Each item is left as its scan within the subgroup's share.

fn total_of(tile: u32) -> State {
  load_rows(tile);
  var total = identity();
  for (var k = 0u; k < ITEMS; k++) {
    held[k] = combine(total, scan_lanes(held[k], lanes(), false));
    total = shuffle(held[k], lanes() - 1u);
  }
  let scanned = workgroup_scan(choose(lane == lanes() - 1u, total, identity()));
  before_run = scanned.before;
  return scanned.total;
}
