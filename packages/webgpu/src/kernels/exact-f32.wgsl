// An `f32` as two pieces: 16 bits without a sign, and what is above them, from -2^23 to 2^23 - 1.
// Needs: COLUMNS, LIMBS, and raise_flag from exact-sum.wgsl.

// Each thread has a column to itself, and so needs no atomics.
var<workgroup> counters: array<array<i32, COLUMNS>, LIMBS>;

fn counter_of(limb: u32, column: u32) -> i32 { return counters[limb][column]; }

// The largest bits so far of a positive and of a negative item, which show the infinities and NaN with no branch. What
// those add to the limbs does not matter, since a flag overrules them.
var<private> highest: i32;
var<private> lowest: u32;

fn deposit(value: f32) {
  highest = max(highest, bitcast<i32>(value));
  lowest = max(lowest, bitcast<u32>(value));
  let size = f32_magnitude(value);
  let place = max(size >> 23u, 1u) - 1u;
  let significand = i32(size - (place << 23u)) * ((bitcast<i32>(value) >> 31u) | 1);
  let limb = place / 16u % 16u;
  counters[limb][thread] += (significand << (place % 16u)) & 0xffff;
  counters[limb + 1u][thread] += significand >> (16u - place % 16u);
}

fn after_deposits() {
  if highest >= 0x7f800000 { raise_flag(highest > 0x7f800000, 0u); }
  if lowest >= 0xff800000u { raise_flag(lowest > 0xff800000u, lowest); }
}
