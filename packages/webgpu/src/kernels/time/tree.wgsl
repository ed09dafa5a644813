// A tree of totals over all the items. Node `n` of level `k` covers the `4^k` items from `n * 4^k` on, and level 0 is
// the items themselves.
// Needs: fetch, read_totals_tree, args.length.

fn place_of(level: u32, node: u32) -> u32 { return (args.length - (args.length >> (2u * level - 2u))) / 3u + node; }

fn total_of(level: u32, node: u32) -> State {
  if level == 0u { return fetch(node, 0u); }
  return read_totals_tree(place_of(level, node));
}

// The highest level with a node that has an end at `edge` and no more than `room` items. `room` is not 0.
fn level_at(edge: u32, room: u32) -> u32 { return (31u - u32_clz(min((edge - 1u) & ~edge, room - 1u) + 1u)) / 2u; }
