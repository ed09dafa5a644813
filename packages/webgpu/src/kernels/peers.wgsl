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

// -1 if there is no voter.
fn last_lane(voters: vec4u) -> i32 {
  let lanes = select(vec4i(-1), vec4i(firstLeadingBit(voters)) + vec4i(0, 32, 64, 96), voters != vec4u());
  return select(max(max(lanes.x, lanes.y), max(lanes.z, lanes.w)), i32(firstLeadingBit(voters.x)), MAX_LANES <= 32u);
}
