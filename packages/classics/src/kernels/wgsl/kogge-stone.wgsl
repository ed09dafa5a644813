// Scans a tile of 256 items, and leaves its total for the tiles after it.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> output: array<u32>;
@group(0) @binding(2) var<storage, read_write> totals: array<u32>;
@group(0) @binding(3) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let block = args.first_block + group.x;
  let i = block * 256u + t;
  let sum = block_scan(t, item(i));
  if i < args.n { output[i] = sum; }
  if t == 255u { totals[block] = sum; }
}
