// Sets totals to 0 before atomics add to them.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage, read_write> totals: array<u32>;
@group(0) @binding(1) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let i = (args.first_block + group.x) * 256u + t;
  if i < args.n { totals[i] = 0u; }
}
