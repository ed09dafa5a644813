// Sliding windows of a costly operator, in three combines an item and little code. A thread has a run of `args.rows`
// starts to itself. Each window is a suffix of that run, a seed for what all of them share, and a prefix of the run just
// past the first one's end. Rows count in dilations, and columns cover the phases between.
// Needs: workgroup.wgsl, LONGEST, SKIPS, fetch, seed, emit, result_limit.

// Padding wraps around to more than any length.
fn fetch_present(origin: u32, index: u32, length: u32) -> State {
  return choose(index < length, fetch(origin + select(0u, index, index < length) * args.inner, index), identity());
}

fn run(group: u32) {
  let job = group * THREADS + thread;
  let column = job % args.columns;
  let outer = job / args.columns / args.runs;
  let first = job / args.columns % args.runs * args.rows * args.dilation + column / args.inner;
  let results = min(args.results, result_limit());
  let span = select(0u, (results - 1u) * args.stride + 1u, results > 0u);
  if job >= args.jobs || first >= span { return; }
  let origin = outer * args.length * args.inner + column % args.inner;
  let length = item_limit(args.length);

  var suffixes: array<State, LONGEST>;
  var running = identity();
  let rows = args.rows;
  for (var step = 0u; step < rows; step++) {
    let k = rows - 1u - step;
    running = merge(fetch_present(origin, first + k * args.dilation - args.before, length), running);
    suffixes[k] = running;
  }

  running = seed(job);
  let starts = min(rows, divide_up(span - first, args.dilation));
  for (var k = 0u; k < starts; k++) {
    let start = first + k * args.dilation;
    if k > 0u { running = merge(running, fetch_present(origin, start + (args.size - 1u) * args.dilation - args.before, length)); }
    let result = select(start, start / args.stride, SKIPS);
    if !SKIPS || start % args.stride == 0u {
      emit((outer * args.results + result) * args.inner + column % args.inner, result, merge(suffixes[k], running));
    }
  }
}
