// The tree moves on chip: global memory is read once an item, and written once a block.
// The kernel is launched again on the blocks' sums, until one is left.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> sums: array<u32>;
@group(0) @binding(2) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let block = args.first_block + group.x;
  let i = block * 512u + t;
  let sum = tree_sum(t, item(i) + item(i + 256u));
  if t == 0u { sums[block] = sum; }
}
