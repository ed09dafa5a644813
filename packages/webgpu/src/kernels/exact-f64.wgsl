// An `f64` as four pieces: three of 16 bits, and what is above them, which is below 2^20.
// Needs: COLUMNS, LIMBS, and raise_flag from exact-sum.wgsl.

var<workgroup> counters: array<array<atomic<i32>, COLUMNS>, LIMBS>;

fn add_piece(limb: u32, piece: i32) { atomicAdd(&counters[limb][thread % COLUMNS], piece); }
fn counter_of(limb: u32, column: u32) -> i32 { return atomicLoad(&counters[limb][column]); }

fn deposit(value: vec2u) {
  if f64_size(value) >= 0x7ff00000u {
    raise_flag(f64_is_nan(value), value.y);
    return;
  }
  let place = f64_exponent(value) - 1u;
  let significand = f64_significand(value);
  let low = u64_shl(significand, place % 16u);
  let pieces = vec4u(low.x & 0xffffu, low.x >> 16u, low.y & 0xffffu, significand.y >> (16u - place % 16u));
  for (var k = 0u; k < 4u; k++) { add_piece(place / 16u + k, i32(pieces[k]) * ((i32(value.y) >> 31u) | 1)); }
}

fn after_deposits() {}
