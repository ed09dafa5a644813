// An `f32` as two pieces: 16 bits without a sign, and what is above them, from -2^23 to 2^23 - 1.

// Each thread has a column to itself, and so needs no atomics.
var<workgroup> counters: array<array<i32, COLUMNS>, LIMBS>;

fn add_piece(limb: u32, piece: i32) { counters[limb][thread] += piece; }
fn counter_of(limb: u32, column: u32) -> i32 { return counters[limb][column]; }

fn deposit(value: f32) {
  let size = f32_magnitude(value);
  if size >= 0x7f800000u {
    raise_flag(f32_is_nan(value), bitcast<u32>(value));
    return;
  }
  let place = max(size >> 23u, 1u) - 1u;
  let significand = i32(size - (place << 23u)) * ((bitcast<i32>(value) >> 31u) | 1);
  add_piece(place / 16u, (significand << (place % 16u)) & 0xffff);
  add_piece(place / 16u + 1u, significand >> (16u - place % 16u));
}
