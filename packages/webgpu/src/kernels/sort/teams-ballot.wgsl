// A team is a subgroup, whose lanes find those with the same digit by ballots.
// Needs: peers.wgsl, and from tile.wgsl `counters`, counter_of and counter_shift.

fn team_size() -> u32 { return lanes(); }

// Counts an item, and gives the number of its team's items with that digit in earlier rows and lower lanes.
fn count_in_team(digit: u32) -> u32 {
  let peers = peers_of(digit);
  let below = rank(peers);
  let leader = u32(last_lane(peers));
  // The other lanes add to a spare word, since a branch would keep rows from overlapping.
  let counter = select(TEAM_PAIRS * RADIX + lane, counter_of(digit), lane == leader);
  let earlier = atomicAdd(&counters[counter], (below + 1u) << counter_shift());
  return ((shuffle_word(earlier, leader) >> counter_shift()) & 0xffffu) + below;
}
