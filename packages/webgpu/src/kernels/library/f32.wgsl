// Division, roots, `exp` and `log` of `f32`, of which WGSL promises too little.

// The same number as a normal float's bits, with an exponent field that goes below 1 for a subnormal.
fn f32_normalized(a: f32) -> i32 {
  let bits = i32(f32_magnitude(a));
  return select(bits, bitcast<i32>(f32(bits)) - (149 << 23), bits < 0x800000);
}

// Rounds `significand * 2^(exponent - 127 - 31)`, whose top bit is set, to nearest even.
fn f32_round(sign: u32, exponent: i32, significand: u32) -> f32 {
  let bits = u64_shr_sticky(vec2u(0u, significand), u32(max(9 - exponent, 8)));
  let up = u32((bits.x | (bits.y & 1u)) > 0x80000000u);
  return bitcast<f32>(sign | min((u32(clamp(exponent, 1, 255) - 1) << 23u) + bits.y + up, 0x7f800000u));
}

fn f32_fuses() -> bool {
  let probe = 4097.0;
  return fma(probe, probe, -16785408.0) != 0.0;
}

// WGSL's division may be 2.5 ulp off, which one step on the remainder mends if `fma` rounds once.
fn f32_quotient(a: f32, b: f32) -> f32 {
  let quotient = a / b;
  let inverse = 1.0 / b;
  return fma(fma(-quotient, b, a), fma(fma(-inverse, b, 1.0), inverse, inverse), quotient);
}

// For whole numbers from 0 to 2^60.
fn f32_div_counts(a: f32, b: f32) -> f32 {
  if f32_fuses() { return select(f32_quotient(a, b), a / b, b == 0.0); }
  return f32_div(a, b);
}

// For a divisor from 0 to 2^60, with no branch. A tiny dividend is scaled so that its remainder does not underflow.
fn f32_div_by_count(a: f32, b: f32) -> f32 {
  if !f32_fuses() { return f32_div(a, b); }
  let is_tiny = abs(a) < 0x1p-40f;
  let quotient = f32_quotient(select(a, a * 0x1p64f, is_tiny), b);
  let is_plain = (f32_magnitude(a) - 0x800000u < 0x7f000000u) & (b != 0.0);
  return select(a / b, select(quotient, quotient * 0x1p-64f, is_tiny), is_plain);
}

// Where `f32_quotient` will not do, the significands are divided as integers.
fn f32_div(a: f32, b: f32) -> f32 {
  if f32_fuses() & (max(abs(a), abs(b)) < 0x1p60f) & (min(abs(a), abs(b)) > 0x1p-60f) { return f32_quotient(a, b); }
  let sign = f32_sign(a) ^ f32_sign(b);
  let size = vec2u(f32_magnitude(a), f32_magnitude(b));
  if (min(size.x, size.y) == 0u) | (max(size.x, size.y) >= 0x7f800000u) {
    let limit = bitcast<f32>(sign | select(0u, 0x7f800000u, size.x > size.y));
    return select(f32_nan(), limit, f32_ordered(a, b) & (size.x != size.y));
  }
  let normal = vec2i(f32_normalized(a), f32_normalized(b));
  let digits = (vec2u(normal) & vec2u(0x7fffffu)) | vec2u(0x800000u);
  let shift = u32(digits.x < digits.y);
  let low = u32(f32(digits.x << shift) / f32(digits.y) * 0x1p25f) - 16u;
  let rest = (digits.x << (25u + shift)) - low * digits.y;
  let quotient = ((low + rest / digits.y) << 6u) | min(rest % digits.y, 1u);
  return f32_round(sign, (normal.x >> 23u) - (normal.y >> 23u) + 127 - i32(shift), quotient);
}

// A float estimate of the significand's root, mended by its exact remainder. The exponent is halved apart.
fn f32_sqrt(a: f32) -> f32 {
  let normal = f32_normalized(a);
  let half = (normal - 0x3f800000) >> 24u;
  let inverse = inverseSqrt(bitcast<f32>(normal - (half << 24u)));
  let square = normal << (23u + (~u32(normal >> 23u) & 1u));
  let estimate = i32(0x1p23f / inverse);
  let root = estimate + i32(floor(f32(square - estimate * estimate) * inverse * 0x1p-24f + 0.25));
  let result = ((half + 126) << 23u) + root + i32(square - root * root > root);
  let bits = bitcast<u32>(a);
  return select(select(a, f32_nan(), bits > 0x80000000u), bitcast<f32>(result), bits - 1u < 0x7f7fffffu);
}

// WGSL's `exp` loses 2 ulp for each unit of its argument, so it gets only what is left after the powers of two.
fn f32_exp(a: f32) -> f32 {
  let x = clamp(a, -110.0, 110.0);
  // Adding 1.5 * 2^23 rounds to a whole number in the last bits, at a fraction of the cost of a conversion.
  let twos = bitcast<i32>(fma(x, 1.442695, 12582912.0)) - 0x4b400000;
  let rest = exp(fma(f32(twos), -0.693359375, x)) * exp(f32(twos) * 2.1219444e-4);
  let half = twos >> 1u;
  let result = bitcast<f32>(bitcast<i32>(rest) + (half << 23u)) * bitcast<f32>((twos - half + 127) << 23u);
  return select(result, a, f32_is_nan(a));
}

// WGSL's `log` has no relative bound near 1, so this is the series of 2 atanh((m - 1) / (m + 1)), for m near 1.
fn f32_log(a: f32) -> f32 {
  let normal = f32_normalized(a);
  let twos = (normal - 0x3f3504f3) >> 23u;
  let m = bitcast<f32>(normal - (twos << 23u));
  let s = (m - 1.0) / (m + 1.0);
  let z = s * s;
  let result = f32(twos) * 0.69314718 + s * (2.0 + z * (2.0 / 3 + z * (2.0 / 5 + z * (2.0 / 7 + z * (2.0 / 9)))));
  let bits = bitcast<u32>(a);
  let special = select(select(a, f32_nan(), bits > 0x80000000u), f32_from_bits(0xff800000u), bits << 1u == 0u);
  return select(special, result, bits - 1u < 0x7f7fffffu);
}
