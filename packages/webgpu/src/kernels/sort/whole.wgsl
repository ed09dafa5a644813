// Sorts spans that fit in one tile, by all their digits, with one read and one write of memory.
// Needs: tile.wgsl, listed_span, store_key, store_value.

fn run(group: u32) {
  for (var nth = group; ; nth += args.groups) {
    let listed = listed_span(nth);
    let span = agreed(vec4u(listed.first, listed.length, 0u, 0u));
    let count = span.y;
    if count == 0u { return; }
    let rows = divide_up(count, THREADS);
    load_tile(span.x, rows, 0u);
    let passes = args.passes;
    for (var byte = 0u; byte < passes; byte++) {
      rank_tile(byte, count, rows);
      move_tile(rows);
    }
    storageBarrier();
    for (var k = 0u; k < ITEMS; k++) {
      if k < rows && place_of(k, rows) < count {
        store_key(span.x + place_of(k, rows), held_key(k));
        store_value(span.x + place_of(k, rows), held_value(k));
      }
    }
  }
}
