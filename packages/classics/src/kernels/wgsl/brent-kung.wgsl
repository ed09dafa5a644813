// Brent-Kung scans a tile of 512 items in place: a tree up, and a tree back down. Twice the steps of Kogge-Stone,
// but under 2n additions. The tile's total is left for the tiles after it.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> output: array<u32>;
@group(0) @binding(2) var<storage, read_write> totals: array<u32>;
@group(0) @binding(3) var<uniform> args: Args;
var<workgroup> tile: array<u32, 512>;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let block = args.first_block + group.x;
  let i = block * 512u + t;
  tile[t] = item(i);
  tile[t + 256u] = item(i + 256u);
  // Upsweep: the last item of each run of 2, 4, 8, ... comes to hold the run's total.
  for (var stride = 1u; stride <= 256u; stride *= 2u) {
    workgroupBarrier();
    let last = (t + 1u) * 2u * stride - 1u;
    if last < 512u { tile[last] += tile[last - stride]; }
  }
  // Downsweep: each finished prefix is handed to the middle of the next run.
  for (var stride = 128u; stride > 0u; stride /= 2u) {
    workgroupBarrier();
    let last = (t + 1u) * 2u * stride - 1u;
    if last + stride < 512u { tile[last + stride] += tile[last]; }
  }
  workgroupBarrier();
  if i < args.n { output[i] = tile[t]; }
  if i + 256u < args.n { output[i + 256u] = tile[t + 256u]; }
  if t == 0u { totals[block] = tile[511]; }
}
