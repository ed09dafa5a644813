// Meets values in a table of the workgroup's own, and that with the outputs at the end. Keys are added or maximised, so
// the table starts as zeros. Each entry has `1 << args.copy_bits` copies, so that lanes seldom wait for one another.
// Needs: ADDS, OUTPUTS, TABLE_WORDS, SPARES, Values, key_of, meet_output.

var<workgroup> table: array<atomic<u32>, TABLE_WORDS>;

fn word_of(place: u32, n: u32, copy: u32) -> u32 {
  return min(((place * OUTPUTS + n) << args.copy_bits) | (copy & ((1u << args.copy_bits) - 1u)), TABLE_WORDS - 1u);
}

fn send(position: u32, place: u32, values: Values) {
  for (var n = 0u; n < OUTPUTS; n++) {
    let word = &table[word_of(min(place, args.capacity), n, thread)];
    // What has no place goes to one more entry, so that a count adds a constant, which a card does fastest. In a table
    // that SPARES none, it has the key 0. Both cost less than a branch.
    let key = select(0u, key_of(values, n), SPARES | (place < args.capacity));
    if ADDS { atomicAdd(word, key); } else { atomicMax(word, key); }
  }
}

fn after_sending() {
  workgroupBarrier();
  let copies = 1u << args.copy_bits;
  let rounds = divide_up(less(args.capacity, thread), THREADS);
  for (var round = 0u; round < rounds; round++) {
    let place = round * THREADS + thread;
    for (var n = 0u; n < OUTPUTS; n++) {
      var total = 0u;
      // Each thread starts at another copy, to keep to a bank of its own.
      for (var copy = 0u; copy < copies; copy++) {
        let key = atomicLoad(&table[word_of(place, n, thread + copy)]);
        total = select(max(total, key), total + key, ADDS);
      }
      if total != 0u { meet_output(n, place, total); }
    }
  }
}
