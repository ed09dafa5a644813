// The lanes of a subgroup that hold the same number, found by a ballot for each bit.
// Needs: ballots.wgsl, PEER_BITS.

fn peers_of(number: u32) -> vec4u {
  var peers = ballot(true);
  for (var bit = 0u; bit < PEER_BITS; bit++) {
    let has = (number & (1u << bit)) != 0u;
    let voters = ballot(has);
    peers &= select(~voters, voters, has);
  }
  return peers;
}

// Tint spells out `firstTrailingBit` and `firstLeadingBit` in some twenty instructions, so these count bits instead.
fn first_lane(voters: vec4u) -> u32 {
  let gaps = countOneBits((voters - 1u) & ~voters);
  let later = gaps.y + select(0u, gaps.z + select(0u, gaps.w, voters.z == 0u), voters.y == 0u);
  return gaps.x + select(0u, later, MAX_LANES > 32u && voters.x == 0u);
}

// -1 if there is no voter.
fn last_lane(voters: vec4u) -> i32 {
  let reversed = reverseBits(voters);
  return select(127 - i32(first_lane(reversed.wzyx)), 31 - i32(first_lane(reversed)), MAX_LANES <= 32u);
}
