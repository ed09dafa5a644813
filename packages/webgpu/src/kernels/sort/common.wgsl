// What all the sort kernels share. A key or a rank is a vec2u, whose high word is 0 unless it is WIDE.
// CARRIES says whether a word moves with each key.
// Needs: WIDE.

const RADIX = 256u;

// A line or a segment.
struct Span { first: u32, length: u32 }

fn digit_of(ranked: vec2u, byte: u32) -> u32 {
  return (select(ranked.x, ranked.y, WIDE && byte >= 4u) >> (byte % 4u * 8u)) % RADIX;
}

var<workgroup> agreement: vec4u;

// The first thread's value. WGSL lets no barrier depend on memory that a dispatch may write, but on this it may.
fn agreed(value: vec4u) -> vec4u {
  if thread == 0u { agreement = value; }
  return workgroupUniformLoad(&agreement);
}
