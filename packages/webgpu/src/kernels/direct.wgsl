// Tiny windows along an axis, by a plain loop. A thread finishes several before it stores any.
// Needs: workgroup.wgsl, ITEMS, TAPS, FLAT, STRIDED, fetch, emit, result_limit.

// A result's inner position, its window, and its line's outer position.
fn locate(result: u32) -> vec3u {
  if FLAT { return vec3u(0u, result, 0u); }
  let inner = select(1u, args.inner, STRIDED);
  return vec3u(result % inner, result / inner % args.windows, result / inner / args.windows);
}

fn fold_window(result: u32, length: u32) -> State {
  let place = locate(result);
  var total = identity();
  for (var j = 0u; j < TAPS; j++) {
    // Padding wraps around to more than any length. It loads too, so that all the loads can be in flight together.
    let index = place.y * args.stride + j * args.dilation - args.before;
    let position = (place.z * args.length + index) * select(1u, args.inner, STRIDED) + place.x;
    let next = choose(index < length, fetch(select(0u, position, index < length), index), identity());
    if j == 0u { total = next; } else { total = combine(total, next); }
  }
  return total;
}

fn run(group: u32) {
  let start = group * THREADS * ITEMS;
  let count = less(min(args.results, result_limit()), start);
  let length = item_limit(args.length);
  var results: array<State, ITEMS>;
  for (var k = 0u; k < ITEMS; k++) {
    results[k] = fold_window(select(0u, start + k * THREADS + thread, k * THREADS + thread < count), length);
  }
  for (var k = 0u; k < ITEMS; k++) {
    let result = start + k * THREADS + thread;
    if k * THREADS + thread < count { emit(result, locate(result).y, results[k]); }
  }
}
