// Gives each caller that wants one the next place of a list, with one atomic for the whole subgroup.
fn append(wanted: bool) -> u32 {
  let voters = ballot(wanted);
  let leader = last_lane(voters);
  var first = 0u;
  if wanted && lane == leader { first = atomicAdd(&COUNTER, count_lanes(voters)); }
  return shuffle_word(first, leader) + rank(voters);
}
