// Interleaved pairs: a block sums 512 items as a tree of neighbours, in global memory. The threads that still work
// drift ever further apart, so every subgroup runs with most of its lanes idle, and their accesses do not coalesce.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> work: array<u32>;
@group(0) @binding(2) var<storage, read_write> sums: array<u32>;
@group(0) @binding(3) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let block = args.first_block + group.x;
  let mine = block * 256u + t;
  work[mine] = item(2u * mine) + item(2u * mine + 1u);
  for (var stride = 1u; stride < 256u; stride *= 2u) {
    storageBarrier();
    if t % (2u * stride) == 0u { work[mine] += work[mine + stride]; }
  }
  if t == 0u { sums[block] = work[mine]; }
}
