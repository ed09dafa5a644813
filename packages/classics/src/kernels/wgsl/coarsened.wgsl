// Thread coarsening: each thread first adds `factor` pairs by itself, with no barrier and no idle lane.
// The tree and the atomic are then paid for once in `factor * 512` items.
struct Args { first_block: u32, n: u32, factor: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;
@group(0) @binding(2) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let first = (args.first_block + group.x) * args.factor * 512u + t;
  var sum = 0u;
  for (var k = 0u; k < args.factor; k++) { sum += item(first + k * 512u) + item(first + k * 512u + 256u); }
  sum = tree_sum(t, sum);
  if t == 0u { atomicAdd(&total, sum); }
}
