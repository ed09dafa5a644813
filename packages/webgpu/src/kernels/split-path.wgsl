// Finds how many segments end before each tile.
// Needs: merge-path.wgsl, store_splits.

// The first probes interpolate by the mean length of a segment, which is enough unless the lengths are far apart.
const GUESSES = 6u;

fn run(group: u32) {
  let tile = group * THREADS + thread;
  if tile > args.tiles { return; }
  let steps = select(tile * args.rows, args.length + args.segments, tile == args.tiles);
  var low = less(steps, args.length);
  var high = min(steps, args.segments);
  let slope = f32(args.segments) / f32(args.length + args.segments);
  var guess = u32(f32(steps) * slope);
  for (var round = 0u; round < 32u + GUESSES; round++) {
    if low >= high { break; }
    let middle = clamp(select(low + (high - low) / 2u, guess, round < GUESSES), low, high - 1u);
    let reached = end_of(middle) + middle;
    if reached < steps { low = middle + 1u; } else { high = middle; }
    guess = middle + u32(i32(f32(i32(steps - reached)) * slope));
  }
  store_splits(tile, low);
}
