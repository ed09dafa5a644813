// A team is a subgroup, whose lanes find those with the same digit by ballots.
// Needs: peers.wgsl, and from tile.wgsl `counters`, counter_of and counter_shift.

fn team_size() -> u32 { return lanes(); }

// Counts an item, and gives the number of its team's items with that digit in earlier rows and lower lanes.
fn count_in_team(digit: u32) -> u32 {
  let peers = peers_of(digit);
  let below = rank(peers);
  var earlier = 0u;
  if below == 0u { earlier = atomicAdd(&counters[counter_of(digit)], count_lanes(peers) << counter_shift()); }
  return ((shuffle_word(earlier, first_lane(peers)) >> counter_shift()) & 0xffffu) + below;
}
