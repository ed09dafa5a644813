// The first pass of reduce-then-scan: one total a tile.
// Needs: total_of from scan-tile.wgsl, lane-tile.wgsl or select.wgsl; summarises and summary_of from the geometry;
// emit.

fn run(tile: u32) {
  let total = total_of(tile);
  if summarises(tile) { emit(summary_of(tile), 0u, total); }
}
