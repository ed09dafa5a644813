// The first pass of reduce-then-scan: one total a tile.

fn run(tile: u32) {
  let total = total_of(tile);
  if summarises(tile) { emit(summary_of(tile), 0u, total); }
}
