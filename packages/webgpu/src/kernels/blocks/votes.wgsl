// Votes among the lanes of a subgroup. Only lanes that are active and in `members` take part; all that call get the answer.
// Needs: ballots.wgsl; ballot and shuffle_word from subgroups.wgsl or no-subgroups.wgsl.

fn active_mask() -> vec4u { return ballot(true); }
fn vote_ballot(vote: bool, members: vec4u) -> vec4u { return ballot(vote) & members; }
fn vote_any(vote: bool, members: vec4u) -> bool { return count_lanes(vote_ballot(vote, members)) > 0u; }
fn vote_all(vote: bool, members: vec4u) -> bool { return !vote_any(!vote, members); }

fn vote_equal(word: u32, members: vec4u) -> bool {
  return vote_all(word == shuffle_word(word, last_lane(active_mask() & members)), members);
}

// The highest lane of a ballot, or the caller's own if it is empty, so that it can always be shuffled from.
fn last_lane(voters: vec4u) -> u32 {
  var last = lane;
  for (var word = 0u; word < 4u; word++) {
    if voters[word] != 0u { last = 32u * word + firstLeadingBit(voters[word]); }
  }
  return last;
}
