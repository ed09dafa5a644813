// One result an item. A thread loads all its items before it stores any, so that the loads overlap.
// Needs: lines_between and locate from map-axis.wgsl or map-segments.wgsl; ITEMS, item, store_values.

fn run(group: u32) {
  let start = group * THREADS * ITEMS;
  let count = min(less(item_limit(args.length), start), THREADS * ITEMS);
  if count == 0u { return; }
  let lines = lines_between(start, start + count - 1u);

  var results: array<Values, ITEMS>;
  for (var k = 0u; k < ITEMS; k++) {
    let position = start + min(k * THREADS + thread, count - 1u);
    let place = locate(position, lines);
    results[k] = item(position, place.x, place.y);
  }
  for (var k = 0u; k < ITEMS; k++) {
    if k * THREADS + thread < count { store_values(start + k * THREADS + thread, results[k]); }
  }
}
