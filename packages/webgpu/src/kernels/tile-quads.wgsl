// Moves a flat tile straight to and from the threads' runs, in aligned quads. Results start on a quad, and are gapless.
// Needs: tile.wgsl, QUADS, COVERING (one more), a RUN of 4, load_run, store_run, store_result; result_of from the geometry.

// The first item lies `skew` items into its quad. That is a constant, so each item goes straight to its register.
fn load_items(shift: u32, skew: u32) -> Moved {
  var covering: array<Words, 4u * COVERING>;
  for (var q = 0u; q < COVERING; q++) {
    let quad = load_run(held_row(4u * q) + shift - skew);
    for (var k = 0u; k < RUN; k++) { covering[4u * q + k] = quad[k]; }
  }
  var items: Moved;
  for (var k = 0u; k < ITEMS; k++) { items[k] = covering[k + skew]; }
  return items;
}

fn held_items(loaded: Moved) -> Moved { return loaded; }

fn store_rows(results: Moved, unshifted: u32) {
  let first = result_of(held_row(0u));
  if result_of(held_row(ITEMS - 1u)).wanted {
    for (var q = 0u; q < QUADS; q++) {
      store_run(first.position + 4u * q, array(results[4u * q], results[4u * q + 1u], results[4u * q + 2u], results[4u * q + 3u]));
    }
  } else if first.wanted {
    for (var k = 0u; k < ITEMS; k++) {
      if result_of(held_row(k)).wanted { store_result(first.position + k, results[k]); }
    }
  }
}
