// Fills one level of the tree from the level below.
// Needs: tree.wgsl, write_parts.

fn run(group: u32) {
  let node = group * THREADS + thread;
  if node >= args.length >> (2u * args.level) { return; }
  var total = identity();
  for (var child = 4u * node; child != 4u * node + 4u; child++) {
    let next = total_of(args.level - 1u, child);
    if child == 4u * node { total = next; } else { total = combine(total, next); }
  }
  write_parts(place_of(args.level, node), total);
}
