// The last pass of reduce-then-scan: the running value at the end of each tile is in memory already.
// Needs: total_of and after_total from scan-tile.wgsl, lane-tile.wgsl or select.wgsl; summary_of and summary_step from
// the geometry; Part, seed.

fn part_of(tile: u32) -> Part {
  let step = summary_step(tile);
  let start = choose(step > 0u, seed(summary_of(tile) - step), identity());
  let end = seed(summary_of(tile));
  let total = total_of(tile);
  after_total();
  return Part(start, choose(args.seeded != 0u, end, total), total);
}
