// The lanes of a subgroup read each other's registers, so one barrier does the work of eight.
// WGSL does not say which threads make a subgroup, so the subgroups' totals meet in a workgroup atomic.
enable subgroups;
struct Args { first_block: u32, n: u32, factor: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> total: atomic<u32>;
@group(0) @binding(2) var<uniform> args: Args;
var<workgroup> block_total: atomic<u32>;

@compute @workgroup_size(256)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) t: u32,
  @builtin(subgroup_invocation_id) lane: u32,
  @builtin(subgroup_size) lanes: u32,
) {
  let first = (args.first_block + group.x) * args.factor * 512u + t;
  var sum = 0u;
  for (var k = 0u; k < args.factor; k++) { sum += item(first + k * 512u) + item(first + k * 512u + 256u); }
  for (var stride = lanes / 2u; stride > 0u; stride /= 2u) { sum += subgroupShuffleDown(sum, stride); }
  if lane == 0u { atomicAdd(&block_total, sum); }
  workgroupBarrier();
  if t == 0u { atomicAdd(&total, atomicLoad(&block_total)); }
}
