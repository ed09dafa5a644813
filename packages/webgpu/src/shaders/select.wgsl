// Compaction: a scan of how many items pass in each tile, and ballots within it. A subgroup takes a run of
// neighbours, a row of lanes at a time, so both its loads and its stores are coalesced.

var<private> picked: array<Values, ITEMS>;
var<private> votes: u32;
var<private> passed: Scanned;

fn total_of(tile: u32) -> State {
  let start = tile * THREADS * ITEMS;
  let count = less(item_limit(args.length), start);
  votes = 0u;
  for (var k = 0u; k < ITEMS; k++) {
    let offset = (thread - lane) * ITEMS + k * lanes() + lane;
    let position = select(0u, start + offset, offset < count);
    picked[k] = item(position, position, 0u);
    votes |= u32(picked[k].v0 & (offset < count)) << k;
  }
  passed = workgroup_scan(State(countOneBits(votes)));
  return passed.total;
}

fn summary_of(tile: u32) -> u32 { return tile; }
fn summarises(tile: u32) -> bool { return thread == 0u; }
