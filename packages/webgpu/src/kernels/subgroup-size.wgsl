// Writes down the size of a subgroup. A whole shader, which needs nothing from others.

enable subgroups;

@group(0) @binding(0) var<storage, read_write> found: u32;

@compute @workgroup_size(128)
fn main(@builtin(local_invocation_index) thread: u32, @builtin(subgroup_size) size: u32) {
  if thread == 0u { found = size; }
}
