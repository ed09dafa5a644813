// The entry point of every kernel. A grid has rows because one dimension holds as few as 65,535 workgroups. A workgroup
// runs `args.walk` groups in a row, and unless it WALKS the compiler sees no loop.
// Every skeleton may use the helpers here, and what `Launch` in planners/planner.ts promises. Its header lists the rest.
// Needs: run, WALKS, group_limit, report; Invocation and number_threads from blocks/subgroups.wgsl or
// no-subgroups.wgsl.

// The greatest code that this thread has met.
var<private> fault: u32;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) id: vec3u, @builtin(num_workgroups) grid: vec3u, invocation: Invocation) {
  number_threads(invocation);
  let first = (id.y * grid.x + id.x) * args.walk;
  let count = min(less(group_limit(), first), args.walk);
  for (var step = 0u; step < count; step++) {
    run(first + step);
    if !WALKS { break; }
  }
  if fault != 0u { report(fault); }
}

fn raise(code: u32) { fault = max(fault, code); }

// Hides from the compiler where a float came from, so that it cannot regroup the arithmetic. A card has more units
// for a sum than for an exclusive or.
fn opaque(value: f32) -> f32 { return bitcast<f32>(bitcast<u32>(value) + args.zero); }

fn divide_up(count: u32, size: u32) -> u32 { return count / size + u32(count % size != 0u); }

// Subtraction that stops at 0.
fn less(count: u32, taken: u32) -> u32 { return count - min(count, taken); }

// What a `Demand` comes to under an active length.
fn demanded(length: u32, unit: u32, extra: u32) -> u32 { return divide_up(min(length, ~extra) + extra, unit); }

// The groups to run, of `most`, where each `times` of them serve one step of a demand. There is always a first step.
fn groups_for(steps: u32, times: u32, most: u32) -> u32 {
  return select(most, max(steps, 1u) * times, max(steps, 1u) <= most / times);
}
