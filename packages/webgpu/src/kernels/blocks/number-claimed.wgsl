// Subgroup numbers, where WGSL has none: each subgroup claims one. No result depends on who got which.
// Needs: lane.

struct Invocation {
  @builtin(local_invocation_index) local_invocation_index: u32,
  @builtin(subgroup_invocation_id) id: u32,
  @builtin(subgroup_size) size: u32,
}

var<workgroup> claimed: atomic<u32>;

fn subgroup_number(invocation: Invocation) -> u32 {
  // SwiftShader zeroes workgroup memory anew as each subgroup starts, so all must have started before any claims.
  workgroupBarrier();
  var number = 0u;
  if lane == 0u { number = atomicAdd(&claimed, 1u); }
  return subgroupBroadcastFirst(number);
}
