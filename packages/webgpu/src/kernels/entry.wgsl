// The entry point of every kernel. A grid has rows because one dimension holds as few as 65,535 workgroups. A workgroup
// runs `args.walk` groups in a row, and unless it WALKS the compiler sees no loop.

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) grid: vec3u, invocation: Invocation) {
  begin(invocation);
  let first = (id.y * grid.x + id.x) * args.walk;
  let count = min(less(args.groups, first), args.walk);
  for (var step = 0u; step < count; step++) {
    run(first + step);
    if !WALKS { break; }
  }
}

fn divide_up(count: u32, size: u32) -> u32 { return count / size + u32(count % size != 0u); }

// Subtraction that stops at 0.
fn less(count: u32, taken: u32) -> u32 { return count - min(count, taken); }
