// The first passing position. A workgroup reads nothing once an earlier one has found an item.
// Needs: workgroup.wgsl and known-size.wgsl for the least u32; ITEMS, item, load_first, min_first.

var<workgroup> found: u32;

fn run(group: u32) {
  let start = group * THREADS * ITEMS;
  if thread == 0u { found = load_first(0u); }
  if workgroupUniformLoad(&found) < start { return; }

  let count = less(item_limit(args.length), start);
  var first = identity();
  for (var k = 0u; k < ITEMS; k++) {
    let present = k * THREADS + thread < count;
    let position = select(0u, start + k * THREADS + thread, present);
    first = combine(first, choose(present & item(position, position, 0u).v0, State(position), identity()));
  }
  first = workgroup_reduce(first);
  if thread == 0u && first.s0 != identity().s0 { min_first(0u, first.s0); }
}
