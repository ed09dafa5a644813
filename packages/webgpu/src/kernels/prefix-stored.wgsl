// The last pass of reduce-then-scan: what precedes a tile is in memory already.

fn prefix_of(tile: u32) -> State {
  let prefix = seed(summary_of(tile));
  _ = total_of(tile);
  after_total();
  return prefix;
}
