// Long windows along a dense line, for an operator that commutes. A block is the `args.runs` whole runs of ITEMS rows
// that fit a window, one for each thread, and a window has REST rows more. A workgroup walks from block to block. The
// windows that start in a thread's run end near its next, so each item is loaded once, and a block ahead of its use.
// A window is a suffix of the one run, a prefix from the other on, and a middle that all share: the runs of the later
// threads in the one block, and of the earlier threads in the other.
// Needs: rows.wgsl, REST, emit.

fn scan_reach(items: Reach, row: u32) -> array<State, REACH> {
  var prefixes: array<State, REACH>;
  prefixes[0] = lift_row(items[0], row);
  for (var k = 1u; k < REACH; k++) { prefixes[k] = append(prefixes[k - 1u], lift_row(items[k], row + k)); }
  return prefixes;
}

// Suffix and prefix always have the same number of items together, so what depends on the count is worked out once.
fn finish_whole(starts: Reach, prefixes: array<State, REACH>, middle: State, row: u32) {
  var windows: array<State, ITEMS>;
  var suffix = lift_row(starts[ITEMS - 1u], row + ITEMS - 1u);
  for (var i = 0u; i < ITEMS; i++) {
    let k = ITEMS - 1u - i;
    if i > 0u { suffix = append(suffix, lift_row(starts[k], row + k)); }
    var ends = suffix;
    if k + REST > 0u { ends = combine(suffix, prefixes[less(k + REST, 1u)]); }
    windows[k] = combine(middle, ends);
  }
  store_windows(row, windows);
}

fn finish_partial(middle: State, row: u32, next_row: u32, count: u32) {
  for (var k = 0u; k < count; k++) {
    emit(row + k, row + k, combine(combine(fold_rows(row + k, ITEMS - k), middle), fold_rows(next_row, k + REST)));
  }
}

fn run(group: u32) {
  let block = args.runs * ITEMS;
  let first = group * args.blocks * block;
  let steps = min(divide_up(less(args.results, first), block), args.blocks) + 1u;
  var row = first + min(thread, args.runs - 1u) * ITEMS;
  var ahead = load_reach(row);
  var starts: Reach;
  var later = identity();
  for (var step = 0u; step < steps; step++) {
    let ends = ahead;
    ahead = load_reach(select(row, row + block, step + 1u < steps));
    let prefixes = scan_reach(ends, row);
    var total = prefixes[ITEMS - 1u];
    if !all_exist(row, ITEMS) { total = fold_rows(row, ITEMS); }
    total = choose(thread < args.runs, total, identity());
    let middle = combine(later, scan_threads(total, false).before);
    later = scan_threads(total, true).before;

    let count = select(0u, results_from(row - block), (step > 0u) & (thread < args.runs));
    if all_exist(row - block, block + REACH) & (count == ITEMS) {
      finish_whole(starts, prefixes, middle, row - block);
    } else {
      finish_partial(middle, row - block, row, count);
    }
    starts = ends;
    row += block;
  }
}
