// Tiny windows of one or two dimensions, by a plain loop. A thread finishes several before it stores any.

// A result's inner position, its x and y, and its plane.
fn locate(result: u32) -> vec4u {
  if FLAT { return vec4u(0u, result, 0u, 0u); }
  let inner = select(1u, args.inner, STRIDED);
  let row = result / inner / args.results_x;
  let y = select(0u, row % args.results_y, PLANAR);
  return vec4u(result % inner, result / inner % args.results_x, y, select(row, row / args.results_y, PLANAR));
}

// Loads in any case, so that the loads of a loop can all be in flight together.
fn fetch_if(present: bool, position: u32, index: u32) -> State {
  return choose(present, fetch(select(0u, position, present), index), identity());
}

fn fold_window(result: u32, length: u32) -> State {
  let place = locate(result);
  var total = identity();
  for (var i = 0u; i < TAPS_Y; i++) {
    for (var j = 0u; j < TAPS_X; j++) {
      // Padding wraps around to more than any length.
      let x = place.y * args.stride_x + j * args.dilation_x - args.before_x;
      let y = select(0u, place.z * args.stride_y + i * args.dilation_y - args.before_y, PLANAR);
      let index = y * args.length_x + x;
      let position = (place.w * args.length_y * args.length_x + index) * select(1u, args.inner, STRIDED) + place.x;
      let next = fetch_if(x < length && (!PLANAR || y < args.length_y), position, index);
      if i + j == 0u { total = next; } else { total = combine(total, next); }
    }
  }
  return total;
}

fn run(group: u32) {
  let start = group * THREADS * ITEMS;
  let count = less(min(args.results, result_limit()), start);
  let length = item_limit(args.length_x);
  var results: array<State, ITEMS>;
  for (var k = 0u; k < ITEMS; k++) {
    results[k] = fold_window(select(0u, start + k * THREADS + thread, k * THREADS + thread < count), length);
  }
  for (var k = 0u; k < ITEMS; k++) {
    let result = start + k * THREADS + thread;
    if k * THREADS + thread < count { emit(result, locate(result).y, results[k]); }
  }
}
