// Many blocks, one launch: each block adds its sum to the total with one atomic.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;
@group(0) @binding(2) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let i = (args.first_block + group.x) * 512u + t;
  let sum = tree_sum(t, item(i) + item(i + 256u));
  if t == 0u { atomicAdd(&total, sum); }
}
