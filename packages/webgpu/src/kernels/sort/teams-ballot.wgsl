// A team is a subgroup, whose lanes find those with the same digit by a ballot for each bit.
// Needs: ballots.wgsl, DIGIT_BITS, and from tile.wgsl `counters`, counter_of and counter_shift.

fn team_size() -> u32 { return lanes(); }

fn first_lane(voters: vec4u) -> u32 {
  let gaps = countOneBits((voters - 1u) & ~voters);
  let later = gaps.y + select(0u, gaps.z + select(0u, gaps.w, voters.z == 0u), voters.y == 0u);
  return gaps.x + select(0u, later, MAX_LANES > 32u && voters.x == 0u);
}

// Counts an item, and gives the number of its team's items with that digit in earlier rows and lower lanes.
fn count_in_team(digit: u32) -> u32 {
  var peers = ballot(true);
  for (var bit = 0u; bit < DIGIT_BITS; bit++) {
    let has = (digit & (1u << bit)) != 0u;
    let voters = ballot(has);
    peers &= select(~voters, voters, has);
  }
  let below = rank(peers);
  var earlier = 0u;
  if below == 0u { earlier = atomicAdd(&counters[counter_of(digit)], count_lanes(peers) << counter_shift()); }
  return ((shuffle_word(earlier, first_lane(peers)) >> counter_shift()) & 0xffffu) + below;
}
