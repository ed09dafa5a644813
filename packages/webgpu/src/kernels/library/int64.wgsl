// 64-bit integers as two words, the low one in `x`. Shifts take their count modulo 64.

// countLeadingZeros compiles to a binary search; a float's exponent is cheaper. Gives 158 for 0.
fn u32_clz(a: u32) -> u32 { return 158u - (bitcast<u32>(f32(a & ~(a >> 1u))) >> 23u); }

fn u32_mul_wide(a: u32, b: u32) -> vec2u {
  let low = (a >> 16u) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16u);
  let middle = (a & 0xffffu) * (b >> 16u) + (low & 0xffffu);
  return vec2u(a * b, (a >> 16u) * (b >> 16u) + (low >> 16u) + (middle >> 16u));
}

fn u64_add(a: vec2u, b: vec2u) -> vec2u { return vec2u(a.x + b.x, a.y + b.y + u32(a.x + b.x < a.x)); }
fn u64_sub(a: vec2u, b: vec2u) -> vec2u { return vec2u(a.x - b.x, a.y - b.y - u32(a.x < b.x)); }
fn u64_neg(a: vec2u) -> vec2u { return u64_sub(vec2u(), a); }
fn u64_mul(a: vec2u, b: vec2u) -> vec2u { return u32_mul_wide(a.x, b.x) + vec2u(0u, a.x * b.y + a.y * b.x); }
fn u64_lt(a: vec2u, b: vec2u) -> bool { return select(a.y < b.y, a.x < b.x, a.y == b.y); }
fn u64_le(a: vec2u, b: vec2u) -> bool { return !u64_lt(b, a); }
fn u64_min(a: vec2u, b: vec2u) -> vec2u { return select(a, b, u64_lt(b, a)); }
fn u64_max(a: vec2u, b: vec2u) -> vec2u { return select(a, b, u64_lt(a, b)); }
fn u64_clz(a: vec2u) -> u32 { return u32_clz(select(a.y, a.x, a.y == 0u)) + select(0u, 32u, a.y == 0u); }
fn u64_estimate(a: vec2u) -> f32 { return f32(a.y) * 0x1p32f + f32(a.x); }

fn u64_shl(a: vec2u, count: u32) -> vec2u {
  let low = a.x << count;
  return select(vec2u(low, (a.y << count) | ((a.x >> 1u) >> ~count)), vec2u(0u, low), (count & 32u) != 0u);
}

fn u64_shr(a: vec2u, count: u32) -> vec2u {
  let high = a.y >> count;
  return select(vec2u((a.x >> count) | ((a.y << 1u) << ~count), high), vec2u(high, 0u), (count & 32u) != 0u);
}

// Shifts by any count, and sets the lowest bit if a set bit fell off.
fn u64_shr_sticky(a: vec2u, count: u32) -> vec2u {
  let bits = min(count, 63u);
  let far = bits >= 32u;
  let lost = ((select(a.x, a.y, far) << 1u) << ~bits) | select(0u, a.x, far);
  return u64_shr(a, bits) | vec2u(min(lost, 1u), 0u);
}

// Each round takes away a float estimate of the quotient that errs low, and gains 18 bits.
fn u64_div(a: vec2u, b: vec2u) -> vec2u {
  let scale = (1.0 - 0x1p-19f) / max(u64_estimate(b), 1.0);
  var rest = a;
  var quotient = vec2u();
  for (var i = 0; i < 4; i++) {
    let estimate = u64_estimate(rest) * scale;
    let high = u32(estimate * 0x1p-32f);
    let part = vec2u(u32(estimate - f32(high) * 0x1p32f), high);
    rest = u64_sub(rest, u64_mul(part, b));
    quotient = u64_add(quotient, part);
  }
  return select(u64_add(quotient, vec2u(u32(u64_le(b, rest)), 0u)), vec2u(), (b.x | b.y) == 0u);
}

// Negates if the top bit of `sign` is set.
fn i64_signed(a: vec2u, sign: u32) -> vec2u { return select(a, u64_neg(a), i32(sign) < 0); }
fn i64_abs(a: vec2u) -> vec2u { return i64_signed(a, a.y); }
fn i64_div(a: vec2u, b: vec2u) -> vec2u { return i64_signed(u64_div(i64_abs(a), i64_abs(b)), a.y ^ b.y); }
fn i64_lt(a: vec2u, b: vec2u) -> bool { return select((i32(a.y) < i32(b.y)), a.x < b.x, a.y == b.y); }
fn i64_le(a: vec2u, b: vec2u) -> bool { return !i64_lt(b, a); }
fn i64_min(a: vec2u, b: vec2u) -> vec2u { return select(a, b, i64_lt(b, a)); }
fn i64_max(a: vec2u, b: vec2u) -> vec2u { return select(a, b, i64_lt(a, b)); }

fn i64_shr(a: vec2u, count: u32) -> vec2u {
  let sign = vec2u(u32(i32(a.y) >> 31u));
  return u64_shr(a ^ sign, count) ^ sign;
}
