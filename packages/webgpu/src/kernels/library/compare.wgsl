// The special values of `f32`, and its comparisons.
// They go by the bits: a compiler may assume that NaN and Infinity never occur, and a GPU may read subnormals as zero.

fn f32_from_bits(bits: u32) -> f32 { return bitcast<f32>(bits); }
fn f32_nan() -> f32 { return f32_from_bits(0x7fc00000u); }
fn f32_sign(a: f32) -> u32 { return bitcast<u32>(a) & 0x80000000u; }
fn f32_neg(a: f32) -> f32 { return bitcast<f32>(bitcast<u32>(a) ^ 0x80000000u); }
fn f32_abs(a: f32) -> f32 { return bitcast<f32>(f32_magnitude(a)); }
fn f32_is_nan(a: f32) -> bool { return f32_magnitude(a) > 0x7f800000u; }
fn f32_ordered(a: f32, b: f32) -> bool { return max(f32_magnitude(a), f32_magnitude(b)) <= 0x7f800000u; }

// An integer that compares as the float does, with one rank for both zeros.
fn f32_rank(a: f32) -> i32 { return select(bitcast<i32>(a), -i32(f32_magnitude(a)), bitcast<i32>(a) < 0); }

// The same with every NaN above all numbers, and with every NaN below them. One comparison then decides.
fn f32_high_rank(a: f32) -> i32 { return select(i32(f32_magnitude(a)), -i32(f32_magnitude(a)), bitcast<i32>(a) <= -0x800000); }
fn f32_low_rank(a: f32) -> i32 { return select(-i32(f32_magnitude(a)), i32(f32_magnitude(a)), bitcast<u32>(a) <= 0x7f800000u); }
fn f32_lt(a: f32, b: f32) -> bool { return f32_high_rank(a) < f32_low_rank(b); }
fn f32_le(a: f32, b: f32) -> bool { return f32_high_rank(a) <= f32_low_rank(b); }

// In this form a constant `b` leaves one comparison.
fn f32_eq(a: f32, b: f32) -> bool {
  return select(!f32_is_nan(b) & (bitcast<u32>(a) == bitcast<u32>(b)), f32_magnitude(a) == 0u, f32_magnitude(b) == 0u);
}

// The order of the bits is that of the floats, or its reverse if either is negative.
fn f32_below(a: f32, b: f32) -> bool {
  return (bitcast<u32>(a) < bitcast<u32>(b)) != ((bitcast<i32>(a) | bitcast<i32>(b)) < 0);
}

fn f32_min(a: f32, b: f32) -> f32 { return select(f32_nan(), select(b, a, f32_below(a, b)), f32_ordered(a, b)); }
fn f32_max(a: f32, b: f32) -> f32 { return select(f32_nan(), select(a, b, f32_below(a, b)), f32_ordered(a, b)); }
