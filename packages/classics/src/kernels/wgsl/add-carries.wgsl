// Once the tiles' totals are scanned, each item adds that of the tiles before its own: a second trip through memory.
struct Args { first_block: u32, n: u32, tile: u32 }
@group(0) @binding(0) var<storage> carries: array<u32>;
@group(0) @binding(1) var<storage, read_write> output: array<u32>;
@group(0) @binding(2) var<uniform> args: Args;

@compute @workgroup_size(256)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) t: u32) {
  let i = (args.first_block + group.x) * 256u + t;
  if i >= args.tile && i < args.n { output[i] += carries[i / args.tile - 1u]; }
}
