// Compaction: a scan of how many items pass in each tile, and ballots within it. A subgroup takes a run of
// neighbours, a row of lanes at a time, so both its loads and its stores are coalesced.
// Needs: workgroup.wgsl and known-size.wgsl for a sum of u32; ITEMS, item.

var<private> picked: array<Values, ITEMS>;
var<private> votes: u32;
var<private> passed: Scanned;

fn pick(start: u32, count: u32, checked: bool) {
  votes = 0u;
  for (var k = 0u; k < ITEMS; k++) {
    let present = !checked || k * lanes() < count;
    let position = select(0u, start + k * lanes(), present);
    picked[k] = item(position, position, 0u);
    votes |= select(0u, 1u << k, picked[k].v0 & present);
  }
}

fn total_of(tile: u32) -> State {
  let start = (tile * THREADS + thread - lane) * ITEMS + lane;
  let count = less(item_limit(args.length), start);
  if !ROLLED && count > (ITEMS - 1u) * lanes() { pick(start, count, false); } else { pick(start, count, true); }
  passed = workgroup_scan(State(countOneBits(votes)));
  return passed.total;
}

fn summary_of(tile: u32) -> u32 { return tile; }
fn summary_step(tile: u32) -> u32 { return min(tile, 1u); }
fn summarises(tile: u32) -> bool { return thread == 0u; }

fn after_total() {}
