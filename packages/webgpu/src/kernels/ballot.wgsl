// One bit an item. A subgroup takes 32 rows of lanes, which make one word for each lane, whatever its size.
// Needs: ITEMS, item, fault_of, store_bits.

fn run(group: u32) {
  let start = (group * THREADS + thread - lane) * ITEMS;
  let count = less(item_limit(args.length), start);

  // All loads come first: between ballots, a compiler keeps only two in flight.
  var votes = 0u;
  for (var k = 0u; k < ITEMS; k++) {
    let present = k * lanes() + lane < count;
    let position = select(0u, start + k * lanes() + lane, present);
    let values = item(position, position, 0u);
    raise(select(0u, fault_of(values), present));
    votes |= (u32(values.v0) % 2u) << k;
  }

  var word = 0u;
  for (var k = 0u; k < ITEMS; k++) {
    let voters = ballot((votes & (1u << k)) != 0u);
    let part = lane - k * lanes() / 32u;
    let bits = select(voters[part % 4u], voters.x, MAX_LANES <= 32u) << (k * lanes() % 32u);
    word |= select(0u, bits, part < max(lanes() / 32u, 1u));
  }
  if lane * 32u < count { store_bits(group * THREADS + thread, extractBits(word, 0u, count - lane * 32u)); }
}
