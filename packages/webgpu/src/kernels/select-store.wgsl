// Writes the passing items of a tile, once it knows how many passed before it.

fn run(tile: u32) {
  let before = prefix_of(tile).s0 + first_place();
  var next = before + shuffle(passed.before, 0u).s0;
  for (var k = 0u; k < ITEMS; k++) {
    let passes = (votes & (1u << k)) != 0u;
    let voters = ballot(passes);
    let place = next + rank(voters);
    if passes && place < args.capacity { store_values(place, picked[k]); }
    next += count_lanes(voters);
  }
  if tile == args.groups - 1u && thread == 0u { store_count(0u, before + passed.total.s0); }
}
