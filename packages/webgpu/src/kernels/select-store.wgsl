// Writes the passing items of a tile, once it knows how many passed before it.
// Needs: select.wgsl, ballots.wgsl; part_of from prefix-look-back.wgsl or prefix-stored.wgsl; first_place,
// store_values, store_count.

fn run(tile: u32) {
  let before = part_of(tile).start.s0 + first_place();
  var next = before + shuffle(passed.before, 0u).s0;
  for (var k = 0u; k < ITEMS; k++) {
    let passes = (votes & (1u << k)) != 0u;
    let voters = ballot(passes);
    let place = next + rank(voters);
    if passes && place < args.capacity { store_values(place, picked[k]); }
    next += count_lanes(voters);
  }
  let last_tile = less(item_limit(args.length), 1u) / (THREADS * ITEMS);
  if tile == last_tile && thread == 0u { store_count(0u, before + passed.total.s0); }
}
