// Each thread sums the window that starts at its item, straight from global memory: every item is read `window` times.
struct Args { first_block: u32, n: u32, window: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> output: array<u32>;
@group(0) @binding(2) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let i = (args.first_block + group.x) * 256u + t;
  var sum = 0u;
  for (var k = 0u; k < args.window; k++) { sum += item(i + k); }
  if i < args.n { output[i] = sum; }
}
