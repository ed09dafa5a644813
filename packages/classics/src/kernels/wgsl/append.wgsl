// Each thread whose item passes takes a place in the list with an atomic of its own, all on one address.
// Timing decides the list's order. A compiler that knows this pattern may aggregate the atomics by itself.
struct Args { first_block: u32, n: u32, limit: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> list: array<u32>;
@group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
@group(0) @binding(3) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let i = (args.first_block + group.x) * 256u + t;
  if item(i) > args.limit { list[atomicAdd(&count, 1u)] = i; }
}
