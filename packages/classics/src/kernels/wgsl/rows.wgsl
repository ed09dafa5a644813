// Sums rows that lie end to end, with `parts` blocks for each. One launch may take a single row, or all of them:
// that is a segmented sum, which pays for one launch and fills the device even when the rows are short.
struct Args { first_block: u32, first_row: u32, parts: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage> offsets: array<u32>;
@group(0) @binding(2) var<storage, read_write> totals: array<atomic<u32>>;
@group(0) @binding(3) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let block = args.first_block + group.x;
  let row = args.first_row + block / args.parts;
  let end = offsets[row + 1u];
  var sum = 0u;
  for (var i = offsets[row] + block % args.parts * 256u + t; i < end; i += args.parts * 256u) { sum += input[i]; }
  sum = tree_sum(t, sum);
  if t == 0u { atomicAdd(&totals[row], sum); }
}
