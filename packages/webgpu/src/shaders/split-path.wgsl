// Finds how many segments end before each tile.

fn run(group: u32) {
  let tile = group * THREADS + thread;
  if tile > args.tiles { return; }
  let steps = select(tile * args.rows, args.length + args.segments, tile == args.tiles);
  var low = less(steps, args.length);
  var high = min(steps, args.segments);
  for (var round = 0u; round < 32u; round++) {
    if low >= high { break; }
    let middle = low + (high - low) / 2u;
    if end_of(middle) + middle < steps { low = middle + 1u; } else { high = middle; }
  }
  store_splits(tile, low);
}
