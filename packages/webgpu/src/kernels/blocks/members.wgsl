// Scans and reductions over the lanes of a subgroup that are active and in `members`, in the order of the lanes.
// Needs: workgroup.wgsl, ballots.wgsl, votes.wgsl.

// An inactive lane cannot be shuffled from, so each lane points at the member before it, and the pointers double.
fn subgroup_scan(value: State, members: vec4u) -> Scanned {
  let present = active_mask() & members;
  let place = rank(present);
  let previous = last_lane(present & lanes_below(lane));
  var inclusive = value;
  var source = previous;
  for (var distance = 1u; distance < count_lanes(present); distance *= 2u) {
    let far = shuffle(inclusive, source);
    inclusive = choose(place >= distance, combine(far, inclusive), inclusive);
    source = shuffle_word(source, source);
  }
  let before = choose(place > 0u, shuffle(inclusive, previous), identity());
  let total = choose(count_lanes(present) > 0u, shuffle(inclusive, last_lane(present)), identity());
  return Scanned(before, total, inclusive);
}

fn subgroup_reduce(value: State, members: vec4u) -> State { return subgroup_scan(value, members).total; }
