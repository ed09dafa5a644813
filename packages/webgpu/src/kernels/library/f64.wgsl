// IEEE 754 `f64` from 32-bit integers, with subnormals and rounding to nearest even. `y` is the high word.

fn f64_nan() -> vec2u { return vec2u(0u, 0x7ff80000u); }
fn f64_sign(a: vec2u) -> u32 { return a.y & 0x80000000u; }
fn f64_neg(a: vec2u) -> vec2u { return vec2u(a.x, a.y ^ 0x80000000u); }
fn f64_abs(a: vec2u) -> vec2u { return vec2u(a.x, a.y & 0x7fffffffu); }

// One word that is 0 for zero, 0x7ff00000 for Infinity, and more for NaN.
fn f64_size(a: vec2u) -> u32 { return (a.y & 0x7fffffffu) | min(a.x, 1u); }
fn f64_plus_zero(a: vec2u) -> vec2u { return select(a, vec2u(), f64_size(a) == 0u); }
fn f64_is_nan(a: vec2u) -> bool { return f64_size(a) > 0x7ff00000u; }
fn f64_ordered(a: vec2u, b: vec2u) -> bool { return max(f64_size(a), f64_size(b)) <= 0x7ff00000u; }
fn f64_zeros(a: vec2u, b: vec2u) -> bool { return (f64_size(a) | f64_size(b)) == 0u; }
fn f64_same(a: vec2u, b: vec2u) -> bool { return all(a == b) | f64_zeros(a, b); }
fn f64_below(a: vec2u, b: vec2u) -> bool { return u64_lt(a, b) != (i32(a.y | b.y) < 0); }
fn f64_lt(a: vec2u, b: vec2u) -> bool { return f64_ordered(a, b) & f64_below(a, b) & !f64_same(a, b); }
fn f64_le(a: vec2u, b: vec2u) -> bool { return f64_ordered(a, b) & (f64_below(a, b) | f64_same(a, b)); }
fn f64_eq(a: vec2u, b: vec2u) -> bool { return !f64_is_nan(b) & f64_same(a, b); }
fn f64_min(a: vec2u, b: vec2u) -> vec2u { return select(f64_nan(), select(b, a, f64_below(a, b)), f64_ordered(a, b)); }
fn f64_max(a: vec2u, b: vec2u) -> vec2u { return select(f64_nan(), select(a, b, f64_below(a, b)), f64_ordered(a, b)); }

// A finite magnitude is `significand * 2^(exponent - 1075)`.
fn f64_exponent(a: vec2u) -> u32 { return max((a.y >> 20u) & 0x7ffu, 1u); }
fn f64_significand(a: vec2u) -> vec2u { return vec2u(a.x, (a.y & 0x7fffffffu) - ((f64_exponent(a) - 1u) << 20u)); }

// The significand with bit 52 set, and in `z` its exponent, which goes below 1 for a subnormal.
fn f64_normalized(a: vec2u) -> vec3u {
  let significand = f64_significand(a);
  let shift = u64_clz(significand) - 11u;
  return vec3u(u64_shl(significand, shift), f64_exponent(a) - shift);
}

// Rounds `significand * 2^(exponent - 1023 - 63)`, for an exponent of at least 1.
fn f64_pack(sign: u32, exponent: u32, significand: vec2u) -> vec2u {
  let shift = min(u64_clz(significand), exponent - 1u);
  let top = u64_shl(significand, shift);
  let kept = vec2u((top.x >> 11u) | (top.y << 21u), top.y >> 11u);
  let up = u32(((top.x & 0x7ffu) | (kept.x & 1u)) > 0x400u);
  // The leading bit, and a carry out of the rounding, each add one to the exponent field.
  let field = select(0u, exponent - 1u - shift, i32(top.y) < 0);
  let rounded = u64_add(kept, vec2u(up, field << 20u));
  return select(rounded, vec2u(0u, 0x7ff00000u), field > 2045u) | vec2u(0u, sign);
}

// The same for an exponent of any sign.
fn f64_round(sign: u32, exponent: u32, significand: vec2u) -> vec2u {
  let lowest = u32(max(i32(exponent), 1));
  return f64_pack(sign, lowest, u64_shr_sticky(significand, lowest - exponent));
}

fn f64_add(a: vec2u, b: vec2u) -> vec2u {
  let swap = u64_lt(f64_abs(a), f64_abs(b));
  let large = select(a, b, swap);
  let small = select(b, a, swap);
  let exponent = f64_exponent(large);
  let aligned = u64_shr_sticky(u64_shl(f64_significand(small), 10u), exponent - f64_exponent(small));
  let sum = u64_add(u64_shl(f64_significand(large), 10u), i64_signed(aligned, a.y ^ b.y));
  let cancels = all(a == f64_neg(b));
  let finite = f64_pack(select(f64_sign(large), 0u, cancels), exponent + 1u, sum);
  return select(finite, large | vec2u(0u, select(0u, 0x80000u, cancels)), exponent == 0x7ffu);
}

fn f64_sub(a: vec2u, b: vec2u) -> vec2u { return f64_add(a, f64_neg(b)); }

fn f64_mul(a: vec2u, b: vec2u) -> vec2u {
  let left = f64_normalized(a);
  let right = f64_normalized(b);
  let low = u32_mul_wide(left.x, right.x);
  let middle = u64_add(u64_add(u32_mul_wide(left.x, right.y), u32_mul_wide(left.y, right.x)), vec2u(low.y, 0u));
  let high = u64_add(u32_mul_wide(left.y, right.y), vec2u(middle.y, 0u));
  let product = u64_shl(high, 22u) | vec2u((middle.x >> 10u) | min((middle.x << 22u) | low.x, 1u), 0u);
  let sign = f64_sign(a ^ b);
  let largest = max(f64_size(a), f64_size(b));
  let has_zero = min(f64_size(a), f64_size(b)) == 0u;
  let finite = select(f64_round(sign, left.z + right.z - 1022u, product), vec2u(0u, sign), has_zero);
  let infinite = select(vec2u(0u, sign | 0x7ff00000u), f64_nan(), has_zero | (largest > 0x7ff00000u));
  return select(finite, infinite, largest >= 0x7ff00000u);
}

// A digit of a quotient or a root, from floats. It errs low, by at most one, which the next digit makes up.
fn f64_digit(rest: vec2u, scale: f32) -> vec2u { return vec2u(u32(max(u64_estimate(rest) * scale - 0.25, 0.0)), 0u); }

// Long division, 14 bits at a time. The remainder is small, so what overflows on the way to it cancels.
fn f64_div(a: vec2u, b: vec2u) -> vec2u {
  let left = f64_normalized(a);
  let right = f64_normalized(b);
  let scale = 0x1p14f / u64_estimate(right.xy);
  var rest = left.xy;
  var quotient = vec2u();
  for (var i = 0; i < 4; i++) {
    let digit = f64_digit(rest, scale);
    rest = u64_sub(u64_shl(rest, 14u), u64_mul(digit, right.xy));
    quotient = u64_add(u64_shl(quotient, 14u), digit);
  }
  quotient = u64_add(quotient, vec2u(u32(u64_le(right.xy, rest)), 0u));
  quotient.x |= u32(any(rest != vec2u()) & any(rest != right.xy));
  let sign = f64_sign(a ^ b);
  let size = vec2u(f64_size(a), f64_size(b));
  let limit = vec2u(0u, sign | select(0u, 0x7ff00000u, size.x > size.y));
  let special = select(f64_nan(), limit, f64_ordered(a, b) & (size.x != size.y));
  let finite = f64_round(sign, left.z - right.z + 1023u, u64_shl(quotient, 7u));
  return select(finite, special, (min(size.x, size.y) == 0u) | (max(size.x, size.y) >= 0x7ff00000u));
}

// The first round mends a 27-bit estimate, and the others add 14 bits each. `rest` is the square less root^2.
fn f64_sqrt(a: vec2u) -> vec2u {
  let normal = f64_normalized(a);
  let square = u64_shl(normal.xy, ~normal.z & 1u);
  var root = vec2u(u32(sqrt(u64_estimate(square))) - 256u, 0u);
  var rest = u64_sub(square, u32_mul_wide(root.x, root.x));
  for (var i = 0u; i < 3u; i++) {
    let bits = min(i, 1u) * 14u;
    let digit = f64_digit(rest, f32(1u << bits) * 0.5 / u64_estimate(root));
    rest = u64_sub(u64_shl(rest, 2u * bits), u64_mul(digit, u64_add(u64_shl(root, bits + 1u), digit)));
    root = u64_add(u64_shl(root, bits), digit);
  }
  let gap = u64_shl(root, 1u) | vec2u(1u, 0u);
  root = u64_add(root, vec2u(u32(u64_le(gap, rest)), 0u));
  root.x |= u32(any(rest != vec2u()) & any(rest != gap));
  let finite = f64_pack(0u, ((normal.z + 1023u) >> 1u) + 9u, root);
  let special = select(a, f64_nan(), (i32(a.y) < 0) & (f64_size(a) != 0u));
  return select(special, finite, (a.y | min(a.x, 1u)) - 1u < 0x7fefffffu);
}
