// Sliding windows in three combines an item. Each window is a suffix of the run where it starts, a seed for what all of
// that run's windows share, and a prefix of the run just past the first one's end. Rows count in dilations, and columns
// cover the phases between.
// Needs: runs.wgsl, append, COMMUTES, LONGEST, SKIPS, seed, result_limit.

var<private> suffixes: array<State, LONGEST>;
// The rows in which a wanted window may start.
var<private> span: u32;

fn stride() -> u32 { return select(1u, args.stride, SKIPS); }
fn start_of(row: u32) -> u32 { return select(row * args.dilation + own.column / inner(), row, STAGED); }
fn index_of(row: u32) -> u32 { return start_of(row) - args.before; }

fn result_of(row: u32) -> Result {
  let index = start_of(row) / stride();
  let position = (own.outer * args.results + index) * inner() + own.column % inner();
  return Result(position, index, row < span && start_of(row) % stride() == 0u);
}

fn run(group: u32) {
  find_run(group);
  let results = select(0u, min(args.results, result_limit()), own.outer < args.outer);
  let starts = select(0u, (results - 1u) * stride() + 1u, results > 0u);
  span = divide_up(less(starts, start_of(0u)), args.dilation);

  // Going back, the slices are counted from the end of the run.
  let spare = (0u - args.rows) % SLICE;
  var running = identity();
  for (var step = 0u; step < LONGEST; step++) {
    let k = args.rows - 1u - step;
    let item = item_at(k + spare, 0u - spare, opens_slice(step));
    if COMMUTES { running = append(running, item); } else { running = merge(item, running); }
    suffixes[k] = running;
    if k == 0u { break; }
  }

  running = seed(own.number);
  for (var k = 0u; k < LONGEST; k++) {
    let next = item_at(k, args.size, opens_slice(k));
    put(k, merge(suffixes[k], running));
    if k + 1u == args.rows { break; }
    running = append(running, next);
  }
}
