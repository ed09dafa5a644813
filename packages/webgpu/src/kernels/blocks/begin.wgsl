// The start of a user's kernel. WGSL cannot ask for the size of a workgroup, so the threads show it.
// Needs: subgroups.wgsl or no-subgroups.wgsl, THREADS.

var<workgroup> highest_thread: atomic<u32>;
// The number of threads, or 0 if there are fewer than THREADS.
var<workgroup> workgroup_size: u32;
var<private> unknown_zero: u32;

fn begin(invocation: Invocation) -> u32 {
  number_threads(invocation);
  // SwiftShader zeroes workgroup memory anew as each subgroup starts.
  workgroupBarrier();
  if invocation.local_invocation_index + 1u >= THREADS { atomicMax(&highest_thread, invocation.local_invocation_index + 1u); }
  workgroupBarrier();
  let size = atomicLoad(&highest_thread);
  if invocation.local_invocation_index == 0u { workgroup_size = size; }
  if size != THREADS { thread = invocation.local_invocation_index; }
  unknown_zero = size >> 31u;
  return thread;
}

// Hides from the compiler where a float came from, so that it cannot regroup the arithmetic.
fn opaque(value: f32) -> f32 { return bitcast<f32>(bitcast<u32>(value) ^ unknown_zero); }
