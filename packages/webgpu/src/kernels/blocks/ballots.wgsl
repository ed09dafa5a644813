// Counting in ballots: bit `i % 32` of word `i / 32` stands for lane `i`.
// Needs: MAX_LANES, lane.

fn count_lanes(voters: vec4u) -> u32 {
  let counts = countOneBits(voters);
  return select(counts.x + counts.y + counts.z + counts.w, counts.x, MAX_LANES <= 32u);
}

fn lanes_below(limit: u32) -> vec4u {
  let word = vec4u(0u, 1u, 2u, 3u);
  let whole = select(vec4u(), ~vec4u(), word < vec4u(limit / 32u));
  return select(whole, vec4u((1u << (limit % 32u)) - 1u), word == vec4u(limit / 32u));
}

// How many of the voters are in lanes before this one.
fn rank(voters: vec4u) -> u32 { return count_lanes(voters & lanes_below(lane)); }
