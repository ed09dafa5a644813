// Without wide subgroups a team is 32 threads, each of which sets its bit in a mask for its digit.
// Needs: from tile.wgsl `counters`, counter_of and counter_shift.

var<workgroup> masks: array<atomic<u32>, THREADS / 32u * RADIX>;

fn team_size() -> u32 { return 32u; }

// Counts an item, and gives the number of its team's items with that digit in earlier rows and lower threads.
// All threads of the workgroup call it together.
fn count_in_team(digit: u32) -> u32 {
  let mask = thread / 32u * RADIX + digit;
  let bit = 1u << (thread % 32u);
  atomicOr(&masks[mask], bit);
  workgroupBarrier();
  let peers = atomicLoad(&masks[mask]);
  let earlier = (atomicLoad(&counters[counter_of(digit)]) >> counter_shift()) & 0xffffu;
  workgroupBarrier();
  let below = countOneBits(peers & (bit - 1u));
  if below == 0u { atomicAdd(&counters[counter_of(digit)], countOneBits(peers) << counter_shift()); }
  atomicXor(&masks[mask], bit);
  return earlier + below;
}
