// One bit an item. Ballots are gathered into words in workgroup memory, so the subgroup size does not matter.

const WORDS = THREADS * ITEMS / 32u;
var<workgroup> words: array<atomic<u32>, WORDS>;

fn run(group: u32) {
  let start = group * THREADS * ITEMS;
  let count = less(item_limit(args.length), start);

  var votes = 0u;
  for (var k = 0u; k < ITEMS; k++) {
    let present = k * THREADS + thread < count;
    let position = select(0u, start + k * THREADS + thread, present);
    votes |= (u32(item(position, position, 0u).v0) & u32(present)) << k;
  }
  for (var k = 0u; k < ITEMS; k++) {
    let voters = ballot((votes & (1u << k)) != 0u);
    let bits = select(voters[lane / 32u], voters.x, MAX_LANES <= 32u);
    if lane % 32u == 0u { atomicOr(&words[(k * THREADS + thread) / 32u], bits << (thread % 32u)); }
  }
  workgroupBarrier();

  if thread < WORDS && thread * 32u < count { store_bits(group * WORDS + thread, atomicLoad(&words[thread])); }
}
