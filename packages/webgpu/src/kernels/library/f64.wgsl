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

// Below, each operation has a short way for normal operands with a normal result, and one branch to the rest. Each
// function has one exit, since a compiler turns an early one into a flag that the rest has to test. WGSL has no carry
// flag and no wide product, so much of the work is in products that fit a word or may wrap: a GPU does those beside its
// shifts and comparisons.

fn f64_field(a: vec2u) -> u32 { return (a.y >> 20u) & 0x7ffu; }

// The significand of a normal number.
fn f64_normal_significand(a: vec2u) -> vec2u { return vec2u(a.x, (a.y & 0xfffffu) | 0x100000u); }

// Whether the operands are normal, and so is a result whose exponent field is `field` or one more.
fn f64_stay_normal(a: vec2u, b: vec2u, field: u32) -> bool {
  return max(max(f64_field(a) - 1u, f64_field(b) - 1u), field - 1u) < 2045u;
}

// Rounds `top` to the 53 bits above its lowest `excess`, and adds them to `head`: the sign, and the exponent less one.
// `below` is not 0 if anything lies below `top`, and its top bit is clear.
fn f64_pack_normal(head: u32, top: vec2u, excess: u32, below: u32) -> vec2u {
  let fallen = top * (2u << ~excess);
  let low = (top.x >> excess) + fallen.y;
  let up = (fallen.x | below | (low & 1u)) > 0x80000000u;
  return u64_add(vec2u(low, head + (top.y >> excess)), vec2u(u32(up), 0u));
}

// The same where the top bit of `top` is set, which adds one to the exponent, or else the next is.
fn f64_pack_ratio(head: u32, top: vec2u) -> vec2u {
  let is_long = top.y >> 31u;
  return f64_pack_normal(head + (is_long << 20u), top, 10u + is_long, 0u);
}

fn f64_add_any(a: vec2u, b: vec2u) -> vec2u {
  let swap = u64_lt(f64_abs(a), f64_abs(b));
  let large = select(a, b, swap);
  let small = select(b, a, swap);
  let exponent = f64_exponent(large);
  let gap = exponent - f64_exponent(small);
  let cancels = all(a == f64_neg(b));
  let is_special = exponent == 0x7ffu;
  var result = select(large, select(vec2u(), f64_nan(), is_special), cancels);
  if !(cancels | is_special | (f64_size(small) == 0u)) {
    let part = i64_signed(u64_shr_sticky(u64_shl(f64_significand(small), 10u), gap), a.y ^ b.y);
    result = f64_pack(f64_sign(large), exponent + 1u, u64_add(u64_shl(f64_significand(large), 10u), part));
  }
  return result;
}

// `large + sign * small / 2^gap` in three words, with `x` below the last bit of `large`. `gap` is below 32.
fn f64_wide_sum(large: vec2u, small: vec2u, sign: u32, gap: u32) -> vec3u {
  let addend = vec2u(small.x * sign, small.y * sign + u32(i32(sign) >> 1u) * min(small.x, 1u));
  let fallen = addend * (2u << ~gap);
  return vec3u(fallen.x, u64_add(large, vec2u((addend.x >> gap) + fallen.y, u32(i32(addend.y) >> gap))));
}

fn f64_add(a: vec2u, b: vec2u) -> vec2u {
  let swap = (a.y << 1u) < (b.y << 1u);
  let large = select(a, b, swap);
  let small = select(b, a, swap);
  let gap = f64_field(large) - f64_field(small);
  var result = large;
  if gap <= 55u {
    let sum = f64_wide_sum(f64_normal_significand(large), f64_normal_significand(small), u32(i32(a.y ^ b.y) >> 31u) | 1u, gap);
    if (i32(sum.z) > 0) & (gap < 32u) & (f64_field(large) - 32u < 2014u) {
      let length = (bitcast<u32>(f32(sum.z)) >> 23u) - 126u;
      let raised = sum * (2u << ~length);
      let top = raised.yz + (sum.xy >> vec2u(length));
      result = f64_pack_normal((large.y & 0xfff00000u) + ((length - 22u) << 20u), top, 11u, raised.x >> 1u);
    } else {
      result = f64_add_any(a, b);
    }
  }
  return result;
}

fn f64_sub(a: vec2u, b: vec2u) -> vec2u { return f64_add(a, f64_neg(b)); }

// A significand in limbs of 13 bits, the last of 14, so that a column of their products fits a word.
fn f64_limbs(a: vec2u) -> vec4u {
  return vec4u(vec3u(a.x, a.x >> 13u, (a.x >> 26u) | (a.y << 6u)) & vec3u(0x1fffu), a.y >> 7u);
}

// The top 64 of the 106 bits of a product of significands, with the lowest set if any below is.
fn f64_product(left: vec2u, right: vec2u) -> vec2u {
  let a = f64_limbs(left);
  let b = f64_limbs(right);
  let c1 = ((a.x * b.x) >> 13u) + a.x * b.y + a.y * b.x;
  let c2 = (c1 >> 13u) + a.x * b.z + a.y * b.y + a.z * b.x;
  let c3 = (c2 >> 13u) + a.x * b.w + a.y * b.z + a.z * b.y + a.w * b.x;
  let c4 = a.y * b.w + a.z * b.z + a.w * b.y;
  let c5 = a.z * b.w + a.w * b.z;
  let lost = (left.x * right.x) | (c2 << 19u) | (c3 << 29u);
  let low = ((c3 >> 3u) + (c4 << 10u) + (c5 << 23u)) | min(lost, 1u);
  return vec2u(low, (((((c3 >> 13u) + c4) >> 13u) + c5) >> 9u) + ((a.w * b.w) << 4u));
}

// Whether both are finite and not 0.
fn f64_are_plain(a: vec2u, b: vec2u) -> bool { return max(f64_size(a) - 1u, f64_size(b) - 1u) < 0x7fefffffu; }

// The product where they are not.
fn f64_mul_special(a: vec2u, b: vec2u) -> vec2u {
  let largest = max(f64_size(a), f64_size(b));
  let is_nan = (largest > 0x7ff00000u) | (min(f64_size(a), f64_size(b)) == 0u);
  return vec2u(0u, f64_sign(a ^ b) | select(0u, select(0x7ff00000u, 0x7ff80000u, is_nan), largest >= 0x7ff00000u));
}

fn f64_mul(a: vec2u, b: vec2u) -> vec2u {
  var result = vec2u(a.x, a.y + b.y - 0x3ff00000u);
  if f64_stay_normal(a, b, f64_field(a) + f64_field(b) - 1023u) {
    // Otherwise `b` is a power of two, and that was all.
    if (b.x | (b.y << 12u)) != 0u {
      let head = (a.y & 0xfff00000u) + (b.y & 0xfff00000u) - 0x40000000u;
      result = f64_pack_ratio(head, f64_product(f64_normal_significand(a), f64_normal_significand(b)));
    }
  } else if f64_are_plain(a, b) {
    let left = f64_normalized(a);
    let right = f64_normalized(b);
    result = f64_round(f64_sign(a ^ b), left.z + right.z - 1022u, f64_product(left.xy, right.xy));
  } else {
    result = f64_mul_special(a, b);
  }
  return result;
}

// `f64_mul` in a third of the code, for a `power` whose fraction is 0.
fn f64_scale(a: vec2u, power: vec2u) -> vec2u {
  var result = vec2u(a.x, a.y + power.y - 0x3ff00000u);
  if !f64_stay_normal(a, power, f64_field(a) + f64_field(power) - 1023u) {
    result = f64_mul_special(a, power);
    if f64_are_plain(a, power) {
      result = f64_round(f64_sign(a ^ power), f64_exponent(a) + f64_field(power) - 1012u, f64_significand(a));
    }
  }
  return result;
}

// Quotients and roots come a limb at a time, from floats. Such a digit may be too high or too low by less than one,
// and the next, which may be negative, makes that up. The addition leaves a whole number in a float's low bits.
fn f64_digit(estimate: f32) -> i32 { return bitcast<i32>(round(estimate) + 0x1.8p23f) - 0x4b400000; }

// Four digits, the highest first, as the top 55 of 64 bits. They are rounded down by the sign of what they left over,
// which is in limbs of any sign, and the lowest bit is set if that is not 0.
fn f64_join_digits(digits: vec4i, rest: vec4i) -> vec2u {
  let second = rest.y + (rest.x >> 13u);
  let third = rest.z + (second >> 13u);
  let top = rest.w + (third >> 13u);
  let low = (digits.z << 13u) + digits.w + (top >> 31u);
  let lost = u32(top | ((rest.x | second | third) & 0x1fff));
  return vec2u(u32(low << 9u) | min(lost, 1u), (u32(digits.x) << 16u) + u32((digits.y << 3u) + (low >> 23u)));
}

// 2^63 times a ratio of significands, by long division.
fn f64_quotient(left: vec2u, right: vec2u) -> vec2u {
  let divisor = vec4i(f64_limbs(right));
  let scale = 0x1p13f / f32((divisor.w << 13u) + divisor.z);
  var rest = vec4i(f64_limbs(left) * 4u);
  var digits: vec4i;
  for (var i = 0; i < 4; i++) {
    let top = (rest.w << 13u) + rest.z;
    digits = vec4i(digits.yzw, f64_digit(f32(top + (rest.y >> 13u)) * scale));
    rest = vec4i(0, rest.xy, top) - digits.w * divisor;
  }
  return f64_join_digits(digits, rest);
}

fn f64_div(a: vec2u, b: vec2u) -> vec2u {
  var result: vec2u;
  if f64_stay_normal(a, b, f64_field(a) - f64_field(b) + 1022u) {
    let head = (a.y & 0xfff00000u) - (b.y & 0xfff00000u) + 0x3fd00000u;
    result = f64_pack_ratio(head, f64_quotient(f64_normal_significand(a), f64_normal_significand(b)));
  } else if f64_are_plain(a, b) {
    let left = f64_normalized(a);
    let right = f64_normalized(b);
    result = f64_round(f64_sign(a ^ b), left.z - right.z + 1023u, f64_quotient(left.xy, right.xy));
  } else {
    let limit = vec2u(0u, f64_sign(a ^ b) | select(0u, 0x7ff00000u, f64_size(a) > f64_size(b)));
    result = select(f64_nan(), limit, f64_ordered(a, b) & (f64_size(a) != f64_size(b)));
  }
  return result;
}

// 2^36 times the root of a number of 53 or 54 bits. Each step takes a column of the digits' square from it.
fn f64_root(square: vec2u) -> vec2u {
  let limbs = vec4i(f64_limbs(square) * 4u);
  let top = (limbs.w << 13u) + limbs.z;
  let scale = 0.5 * inverseSqrt(f32(top));
  let a = f64_digit(f32(top) * 2.0 * scale);
  var rest = ((top - a * a) << 13u) + limbs.y;
  let b = f64_digit(f32(rest) * scale);
  rest = ((rest - 2 * a * b) << 13u) + limbs.x - b * b;
  let c = f64_digit(f32(rest) * scale);
  rest = ((rest - 2 * a * c) << 13u) - 2 * b * c;
  let d = f64_digit(f32(rest - ((c * c) >> 13u)) * scale);
  return f64_join_digits(vec4i(a, b, c, d), vec4i(-d * d, -2 * c * d, -2 * b * d - c * c, rest - 2 * a * d));
}

fn f64_sqrt(a: vec2u) -> vec2u {
  var normal = vec3u(f64_normal_significand(a), f64_field(a));
  var result = a;
  var done = false;
  if a.y - 0x100000u >= 0x7fe00000u {
    result = select(a, f64_nan(), (i32(a.y) < 0) & (f64_size(a) != 0u));
    done = (a.y | min(a.x, 1u)) - 1u >= 0xfffffu;
    if !done { normal = f64_normalized(a); }
  }
  if !done {
    let root = f64_root(u64_shl(normal.xy, ~normal.z & 1u));
    result = f64_pack_normal(((normal.z + 1021u) >> 1u) << 20u, root, 10u, 0u);
  }
  return result;
}
