// Adds in order, keeping the 11 significant bits of an f16. The total stops once an item is under half its last bit.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> total: f32;
@group(0) @binding(2) var<uniform> args: Args;

fn round_to_half(value: f32) -> f32 {
  let bits = bitcast<u32>(value);
  return bitcast<f32>((bits + 0xfffu + ((bits >> 13u) & 1u)) & ~0x1fffu);
}

@compute @workgroup_size(1)
fn main() {
  var sum = 0.0;
  for (var i = 0u; i < args.n; i++) { sum = round_to_half(sum + input[i]); }
  total = sum;
}
