// Sequential addressing: the upper half is added to the lower half. The threads that still work are neighbours, so
// whole subgroups drop out, and accesses coalesce. The tree is still in global memory.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> work: array<u32>;
@group(0) @binding(2) var<storage, read_write> sums: array<u32>;
@group(0) @binding(3) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let block = args.first_block + group.x;
  let mine = block * 256u + t;
  work[mine] = item(block * 512u + t) + item(block * 512u + t + 256u);
  for (var stride = 128u; stride > 0u; stride /= 2u) {
    storageBarrier();
    if t < stride { work[mine] += work[mine + stride]; }
  }
  if t == 0u { sums[block] = work[mine]; }
}
