// Subgroup numbers, where WGSL has them.

struct Invocation {
  @builtin(local_invocation_index) local_invocation_index: u32,
  @builtin(subgroup_invocation_id) id: u32,
  @builtin(subgroup_size) size: u32,
  @builtin(subgroup_id) number: u32,
}

fn subgroup_number(invocation: Invocation) -> u32 { return invocation.number; }
