// Gives each caller that wants one the next place of a list, with one atomic for the whole subgroup.
// Its locals have the reserved prefix, so that none hides the counter, which the user names.
// Needs: ballots.wgsl, votes.wgsl, COUNTER.

fn append(up_wanted: bool) -> u32 {
  let up_voters = ballot(up_wanted);
  let up_leader = last_lane(up_voters);
  var up_first = 0u;
  if up_wanted && lane == up_leader { up_first = atomicAdd(&COUNTER, count_lanes(up_voters)); }
  return shuffle_word(up_first, up_leader) + rank(up_voters);
}
