// What all the sort kernels share. A key or a rank is a vec2u, whose high word is 0 unless it is WIDE.
// CARRIES says whether a word moves with each key.
// Needs: agreed.wgsl, WIDE.

const RADIX = 256u;

// A line or a segment.
struct Span { first: u32, length: u32 }

fn digit_of(ranked: vec2u, byte: u32) -> u32 {
  return (select(ranked.x, ranked.y, WIDE && byte >= 4u) >> (byte % 4u * 8u)) % RADIX;
}
