// Adds in order, in an f32. Once the total is large, each small item is rounded the same way, and the errors pile up.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> total: f32;
@group(0) @binding(2) var<uniform> args: Args;

@compute @workgroup_size(1)
fn main() {
  var sum = 0.0;
  for (var i = 0u; i < args.n; i++) { sum += input[i]; }
  total = sum;
}
