// Conversions. To a float they round once; to an integer they truncate and saturate, with NaN as 0.

// WGSL saturates to the largest integer that is also a float, which is short of the limit.
fn f32_to_i32(a: f32) -> i32 { return select(select(i32(a), 0x7fffffff, f32_rank(a) >= 0x4f000000), 0, f32_is_nan(a)); }
fn f32_to_u32(a: f32) -> u32 { return select(select(u32(a), ~0u, f32_rank(a) >= 0x4f800000), 0u, f32_is_nan(a)); }

// SwiftShader's own conversion rounds twice from 2^31 on.
fn u32_to_f32(a: u32) -> f32 {
  let top = a >> 31u;
  return bitcast<f32>(bitcast<u32>(f32(i32((a >> top) | (a & top)))) + (top << 23u));
}

fn f32_to_f64(a: f32) -> vec2u {
  let normal = f32_normalized(a);
  let size = f32_magnitude(a);
  let high = u32(normal >> 3u) + select(896u << 20u, 1792u << 20u, size >= 0x7f800000u);
  return select(vec2u(u32(normal) << 29u, high), vec2u(), size == 0u) | vec2u(0u, f32_sign(a));
}

// The same for a whole number from 0 up.
fn f32_count_to_f64(a: f32) -> vec2u {
  let bits = bitcast<u32>(a);
  return vec2u(bits << 29u, (bits >> 3u) + min(bits, 896u << 20u));
}

fn f64_to_f32(a: vec2u) -> f32 {
  let top = u64_shl(f64_significand(a), 11u);
  return select(f32_round(f64_sign(a), i32(f64_exponent(a)) - 896, top.y | min(top.x, 1u)), f32_nan(), f64_is_nan(a));
}

// The whole part of the magnitude, or `limit` if that is less.
fn f64_whole(a: vec2u, limit: vec2u) -> vec2u {
  let exponent = f64_exponent(a);
  let whole = u64_min(u64_shr(u64_shl(f64_significand(a), 11u), 1086u - exponent), limit);
  return select(select(whole, limit, exponent > 1086u), vec2u(), (exponent < 1023u) | f64_is_nan(a));
}

fn f64_to_u64(a: vec2u) -> vec2u { return f64_whole(a, vec2u((a.y >> 31u) - 1u)); }
fn f64_to_u32(a: vec2u) -> u32 { return f64_whole(a, vec2u((a.y >> 31u) - 1u, 0u)).x; }
fn f64_to_i32(a: vec2u) -> i32 { return i32(i64_signed(f64_whole(a, vec2u(0x7fffffffu + (a.y >> 31u), 0u)), a.y).x); }
fn f64_to_i64(a: vec2u) -> vec2u { return i64_signed(f64_whole(a, vec2u(~0u, 0x7fffffffu) + (a.y >> 31u)), a.y); }

fn u64_to_f32(a: vec2u) -> f32 {
  let shift = u64_clz(a);
  let top = u64_shl(a, shift);
  return f32_round(0u, 190 - i32(shift), top.y | min(top.x, 1u));
}

fn i64_to_f32(a: vec2u) -> f32 { return bitcast<f32>(bitcast<u32>(u64_to_f32(i64_abs(a))) | f64_sign(a)); }

fn u32_to_f64(a: u32) -> vec2u {
  let shift = u32_clz(a);
  let top = a << shift;
  return vec2u(top << 21u, select((top >> 11u) + ((1053u - shift) << 20u), 0u, a == 0u));
}

fn u64_to_f64(a: vec2u) -> vec2u { return f64_pack(0u, 1086u, a); }
fn i64_to_f64(a: vec2u) -> vec2u { return f64_pack(f64_sign(a), 1086u, i64_abs(a)); }
