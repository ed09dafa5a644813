// Each thread adds 256 items to the total. Nothing is lost, but timing picks the order, and with it the rounding.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<f32>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;
@group(0) @binding(2) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let first = ((args.first_block + group.x) * 256u + t) * 256u;
  var sum = 0.0;
  for (var i = first; i < min(first + 256u, args.n); i++) { sum += input[i]; }
  // There is no atomic addition of floats: swap in the new bits, and try again if another thread got there first.
  loop {
    let seen = atomicLoad(&total);
    if atomicCompareExchangeWeak(&total, seen, bitcast<u32>(bitcast<f32>(seen) + sum)).exchanged { break; }
  }
}
