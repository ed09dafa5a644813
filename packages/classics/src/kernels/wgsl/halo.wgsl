// A block loads its 256 items once, and the halo: the first `window - 1` items of the next block, where its last
// windows end. Global memory is spared, but a result still takes `window` additions. Windows go up to 257.
struct Args { first_block: u32, n: u32, window: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> output: array<u32>;
@group(0) @binding(2) var<uniform> args: Args;
var<workgroup> tile: array<u32, 512>;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let i = (args.first_block + group.x) * 256u + t;
  tile[t] = item(i);
  if t < args.window - 1u { tile[t + 256u] = item(i + 256u); }
  workgroupBarrier();
  var sum = 0u;
  for (var k = 0u; k < args.window; k++) { sum += tile[t + k]; }
  if i < args.n { output[i] = sum; }
}
