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

// Below, a branch leads round the code that few operands need. Each function has one exit, since a compiler turns an
// early one into a flag that the rest has to test.

fn f64_field(a: vec2u) -> u32 { return (a.y >> 20u) & 0x7ffu; }
fn f64_are_normal(a: vec2u, b: vec2u) -> bool { return max(f64_field(a) - 1u, f64_field(b) - 1u) < 2046u; }

// `f64_normalized` of a normal number.
fn f64_unpacked(a: vec2u) -> vec3u { return vec3u(a.x, (a.y & 0xfffffu) | 0x100000u, f64_field(a)); }

// `f64_pack` where the top bit of the significand is set, and the exponent is from 1 to 2046.
fn f64_pack_normal(sign: u32, exponent: u32, top: vec2u) -> vec2u {
  let low = (top.x >> 11u) | (top.y << 21u);
  let up = u32(((top.x & 0x7ffu) | (low & 1u)) > 0x400u);
  return u64_add(vec2u(low, (top.y >> 11u) + ((exponent - 1u) << 20u) + sign), vec2u(up, 0u));
}

// `f64_round` where one of the two top bits of the significand is set.
fn f64_round_ratio(sign: u32, exponent: u32, significand: vec2u) -> vec2u {
  var result: vec2u;
  if exponent - 2u > 2044u {
    result = f64_round(sign, exponent, significand);
  } else {
    let is_short = i32(significand.y) >= 0;
    result = f64_pack_normal(sign, exponent - u32(is_short), select(significand, u64_shl(significand, 1u), is_short));
  }
  return result;
}

// The significand of a sum in three words, with `x` below the larger operand's last bit. `gap` is at most 55.
fn f64_wide_sum(large: vec2u, small: vec2u, gap: u32) -> vec3u {
  var part = vec3u(0u, f64_significand(small));
  if gap >= 32u { part = vec3u(part.y | (min((part.y << 1u) << ~gap, 1u) << gap), part.z, 0u); }
  let aligned = (part >> vec3u(gap)) | ((vec3u(part.yz, 0u) << vec3u(1u)) << vec3u(~gap));
  // A difference is the complement of the sum with the larger operand's complement, and is never negative.
  let flip = vec3u(u32(i32(large.y ^ small.y) >> 31u));
  let whole = vec3u(0u, f64_significand(large)) ^ flip;
  let carried = u64_add(aligned.yz, vec2u(flip.x & min(aligned.x, 1u), 0u));
  return vec3u(whole.x + aligned.x, u64_add(whole.yz, carried)) ^ flip;
}

fn f64_add(a: vec2u, b: vec2u) -> vec2u {
  let swap = u64_lt(f64_abs(a), f64_abs(b));
  let large = select(a, b, swap);
  let small = select(b, a, swap);
  let exponent = f64_exponent(large);
  let gap = exponent - f64_exponent(small);
  var result = large;
  if gap <= 55u {
    let sum = f64_wide_sum(large, small, gap);
    if (sum.z != 0u) & (exponent - 22u <= 2023u) {
      let shift = 158u - (bitcast<u32>(f32(sum.z)) >> 23u);
      let top = (sum.yz << vec2u(shift)) | (sum.xy >> vec2u(32u - shift)) | vec2u(min(sum.x << shift, 1u), 0u);
      result = f64_pack_normal(f64_sign(large), exponent + 11u - shift, top);
    } else {
      let top = u64_shl(sum.yz, 10u) | vec2u((sum.x >> 22u) | min(sum.x << 10u, 1u), 0u);
      let cancels = all(a == f64_neg(b));
      let finite = f64_pack(select(f64_sign(large), 0u, cancels), exponent + 1u, top);
      result = select(finite, large | vec2u(0u, select(0u, 0x80000u, cancels)), exponent == 0x7ffu);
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
  let c0 = a.x * b.x;
  let c1 = (c0 >> 13u) + a.x * b.y + a.y * b.x;
  let c2 = (c1 >> 13u) + a.x * b.z + a.y * b.y + a.z * b.x;
  let c3 = (c2 >> 13u) + a.x * b.w + a.y * b.z + a.z * b.y + a.w * b.x;
  let c4 = (c3 >> 13u) + a.y * b.w + a.z * b.z + a.w * b.y;
  let c5 = (c4 >> 13u) + a.z * b.w + a.w * b.z;
  let c6 = (c5 >> 13u) + a.w * b.w;
  let lost = ((c0 | c1 | c2) & 0x1fffu) | (c3 & 7u);
  let low = (c5 << 23u) | ((c4 & 0x1fffu) << 10u) | ((c3 & 0x1fffu) >> 3u) | min(lost, 1u);
  return vec2u(low, (c6 << 4u) | ((c5 & 0x1fffu) >> 9u));
}

fn f64_mul(a: vec2u, b: vec2u) -> vec2u {
  let sign = f64_sign(a ^ b);
  var left = f64_unpacked(a);
  var right = f64_unpacked(b);
  var result = vec2u(a.x, a.y + b.y - 0x3ff00000u);
  // That is all it takes to scale by a power of two, on the right.
  var done = ((b.x | (b.y << 12u)) == 0u) & (left.z + right.z - 1024u < 2046u);
  if !f64_are_normal(a, b) {
    let largest = max(f64_size(a), f64_size(b));
    let has_zero = min(f64_size(a), f64_size(b)) == 0u;
    let infinite = select(vec2u(0u, sign | 0x7ff00000u), f64_nan(), has_zero | (largest > 0x7ff00000u));
    result = select(vec2u(0u, sign), infinite, largest >= 0x7ff00000u);
    done = has_zero | (largest >= 0x7ff00000u);
    if !done {
      left = f64_normalized(a);
      right = f64_normalized(b);
    }
  }
  if !done { result = f64_round_ratio(sign, left.z + right.z - 1022u, f64_product(left.xy, right.xy)); }
  return result;
}

// A digit of a quotient or a root, from floats. It errs low, by at most one, which the next digit makes up.
fn f64_digit(rest: vec2u, scale: f32) -> vec2u { return vec2u(u32(max(u64_estimate(rest) * scale - 0.25, 0.0)), 0u); }

// 2^63 times a ratio of significands, with the lowest bit set if there is a remainder: long division, 14 bits at a
// time. The remainder is small, so what overflows on the way to it cancels.
fn f64_quotient(left: vec2u, right: vec2u) -> vec2u {
  let scale = 0x1p14f / u64_estimate(right);
  var rest = left;
  var quotient = vec2u();
  for (var i = 0; i < 4; i++) {
    let digit = f64_digit(rest, scale);
    rest = u64_sub(u64_shl(rest, 14u), u64_mul(digit, right));
    quotient = u64_add(u64_shl(quotient, 14u), digit);
  }
  quotient = u64_add(quotient, vec2u(u32(u64_le(right, rest)), 0u));
  quotient.x |= u32(any(rest != vec2u()) & any(rest != right));
  return u64_shl(quotient, 7u);
}

// The same for a divisor of 16 bits, such as a count, which leaves room in a word for a remainder and the next digit.
fn f64_short_quotient(left: vec2u, divisor: u32) -> vec2u {
  let first = (left.y << 10u) | (left.x >> 22u);
  let second = ((first % divisor) << 16u) | ((left.x >> 6u) & 0xffffu);
  let third = ((second % divisor) << 16u) | ((left.x & 63u) << 10u);
  let fourth = (third % divisor) << 16u;
  let digits = vec4u(first, second, third, fourth) / divisor;
  return vec2u((digits.z << 16u) | digits.w | min(fourth % divisor, 1u), (digits.x << 16u) | digits.y);
}

fn f64_div(a: vec2u, b: vec2u) -> vec2u {
  let sign = f64_sign(a ^ b);
  var left = f64_unpacked(a);
  var right = f64_unpacked(b);
  var result: vec2u;
  var done = false;
  if !f64_are_normal(a, b) {
    let size = vec2u(f64_size(a), f64_size(b));
    let limit = vec2u(0u, sign | select(0u, 0x7ff00000u, size.x > size.y));
    result = select(f64_nan(), limit, f64_ordered(a, b) & (size.x != size.y));
    done = (min(size.x, size.y) == 0u) | (max(size.x, size.y) >= 0x7ff00000u);
    left = f64_normalized(a);
    right = f64_normalized(b);
  }
  if !done {
    var quotient: vec2u;
    if (right.x | (right.y & 31u)) == 0u {
      quotient = f64_short_quotient(left.xy, right.y >> 5u);
    } else {
      quotient = f64_quotient(left.xy, right.xy);
    }
    result = f64_round_ratio(sign, left.z - right.z + 1023u, quotient);
  }
  return result;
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
