// Reduce-then-scan: the tiles were summed first, and their sums scanned, so each tile knows where it starts.
// Items are read twice and written once, where adding the carries afterwards reads and writes them twice.
struct Args { first_block: u32, n: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage> carries: array<u32>;
@group(0) @binding(2) var<storage, read_write> output: array<u32>;
@group(0) @binding(3) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let block = args.first_block + group.x;
  let i = block * 512u + 2u * t;
  let second = item(i + 1u);
  var sum = block_scan(t, item(i) + second);
  if block > 0u { sum += carries[block - 1u]; }
  if i < args.n { output[i] = sum - second; }
  if i + 1u < args.n { output[i + 1u] = sum; }
}
