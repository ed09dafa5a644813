// The subgroup votes. One lane takes places for all that pass, with one atomic, and each finds its own place among them
// by counting the votes of the lanes below it.
enable subgroups;
struct Args { first_block: u32, n: u32, limit: u32 }
@group(0) @binding(0) var<storage> input: array<u32>;
@group(0) @binding(1) var<storage, read_write> list: array<u32>;
@group(0) @binding(2) var<storage, read_write> count: atomic<u32>;
@group(0) @binding(3) var<uniform> args: Args;

// A ballot has four words, for up to 128 lanes.
fn population(ballot: vec4u) -> u32 { return dot(countOneBits(ballot), vec4u(1u)); }

fn lanes_below(lane: u32) -> vec4u {
  var mask = select(vec4u(), vec4u(~0u), vec4u(0u, 1u, 2u, 3u) < vec4u(lane / 32u));
  mask[lane / 32u] = (1u << (lane % 32u)) - 1u;
  return mask;
}

@compute @workgroup_size(256)
fn main(
  @builtin(workgroup_id) group: vec3u,
  @builtin(local_invocation_index) t: u32,
  @builtin(subgroup_invocation_id) lane: u32,
) {
  let i = (args.first_block + group.x) * 256u + t;
  let passes = item(i) > args.limit;
  let ballot = subgroupBallot(passes);
  let votes = population(ballot);
  var first = 0u;
  if lane == 0u && votes > 0u { first = atomicAdd(&count, votes); }
  first = subgroupBroadcast(first, 0u);
  if passes { list[first + population(ballot & lanes_below(lane))] = i; }
}
