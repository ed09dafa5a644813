// Meets values with outputs that are too long for a table. Atomics on one place take turns, so the workgroup gathers
// what it can in SLOTS slots first. A slot belongs to the first place that asks for it, which a frequent one is likely
// to be. Keys are added or maximised, so a key of 0 changes nothing.
// Needs: ADDS, OUTPUTS, SLOTS, Values, key_of, meet_output.

// A place plus one, or 0 for none.
var<workgroup> owners: array<atomic<u32>, SLOTS>;
var<workgroup> gathered: array<atomic<u32>, SLOTS * OUTPUTS>;

fn send(position: u32, place: u32, values: Values) {
  if place >= args.capacity { return; }
  let slot = ((place * 0x9e3779b1u) >> 16u) % SLOTS;
  if atomicLoad(&owners[slot]) == 0u { atomicCompareExchangeWeak(&owners[slot], 0u, place + 1u); }
  let owns = atomicLoad(&owners[slot]) == place + 1u;
  for (var n = 0u; n < OUTPUTS; n++) {
    let key = key_of(values, n);
    if !owns {
      if key != 0u { meet_output(n, place, key); }
    } else if ADDS {
      atomicAdd(&gathered[n * SLOTS + slot], key);
    } else {
      atomicMax(&gathered[n * SLOTS + slot], key);
    }
  }
}

fn after_sending() {
  workgroupBarrier();
  let rounds = divide_up(less(SLOTS, thread), THREADS);
  for (var round = 0u; round < rounds; round++) {
    let slot = round * THREADS + thread;
    for (var n = 0u; n < OUTPUTS; n++) {
      let key = atomicLoad(&gathered[n * SLOTS + slot]);
      if key != 0u { meet_output(n, atomicLoad(&owners[slot]) - 1u, key); }
    }
  }
}
