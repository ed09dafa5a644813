// What even a plain sum needs.

fn f32_magnitude(a: f32) -> u32 { return bitcast<u32>(a) & 0x7fffffffu; }
fn f32_plus_zero(a: f32) -> f32 { return bitcast<f32>(select(bitcast<u32>(a), 0u, f32_magnitude(a) == 0u)); }

// Constants pass through these. Some compilers work out a `let` of constants, and refuse what the IR defines, such as
// an overflow or a zero divisor. A call is never a constant expression.
fn i32_of(a: i32) -> i32 { return a; }
fn u32_of(a: u32) -> u32 { return a; }
fn f32_of(a: f32) -> f32 { return a; }
