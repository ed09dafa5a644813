// Long windows along a dense line, for an operator that commutes. A block is the `args.runs` whole runs of ITEMS rows
// that fit a window, one for each thread, and a window has REST rows more. A workgroup walks from block to block. The
// windows that start in a thread's run end near its next, so each item is loaded once, and a block ahead of its use.
// A window is a suffix of the one run, a prefix from the other on, and a middle that all share: the runs of the later
// threads in the one block, and of the earlier threads in the other.
// Needs: rows.wgsl, REST, APPENDS, OCTETS (to a run), store_run, emit.

fn scan_reach(first: State, items: Reach, row: u32) -> array<State, REACH> {
  var prefixes: array<State, REACH>;
  prefixes[0] = first;
  for (var k = 1u; k < REACH; k++) { prefixes[k] = append(prefixes[k - 1u], lift_row(items[k], row + k)); }
  return prefixes;
}

// A store that fills half a sector of memory costs as much as a whole one. So two neighbouring threads trade quads, and
// store the run of the one together, then that of the other. Spare threads have the row of the last, and no run.
fn store_in_pairs(windows: array<State, ITEMS>, row: u32) {
  let is_odd = (lane & 1u) != 0u;
  let position = shuffle_word(row, lane & ~1u) + select(0u, RUN, is_odd);
  for (var n = 0u; n < OCTETS; n++) {
    var first = finish_quad(windows, 2u * RUN * n, row);
    var second = finish_quad(windows, 2u * RUN * n + RUN, row);
    for (var k = 0u; k < RUN; k++) {
      for (var w = 0u; w < RESULT_WORDS; w++) {
        let traded = shuffle_word(select(second[k][w], first[k][w], is_odd), lane ^ 1u);
        first[k][w] = select(first[k][w], traded, is_odd);
        second[k][w] = select(traded, second[k][w], is_odd);
      }
    }
    if (thread & ~1u) < args.runs { store_run(position + 2u * RUN * n, first); }
    if (thread | 1u) < args.runs { store_run(position + 2u * RUN * n + ITEMS, second); }
  }
}

// Where an operator APPENDS for less than it combines, the prefixes go on from the middle.
fn finish_whole(starts: Reach, middle: State, ends: Reach, row: u32, next_row: u32) {
  let first = lift_row(ends[0], next_row);
  let prefixes = scan_reach(choose(APPENDS, append(middle, first), first), ends, next_row);
  var windows: array<State, ITEMS>;
  var suffix = lift_row(starts[ITEMS - 1u], row + ITEMS - 1u);
  for (var i = 0u; i < ITEMS; i++) {
    let k = ITEMS - 1u - i;
    if i > 0u { suffix = append(suffix, lift_row(starts[k], row + k)); }
    windows[k] = suffix;
    if k + REST > 0u { windows[k] = combine(suffix, prefixes[less(k + REST, 1u)]); }
    if !APPENDS || k + REST == 0u { windows[k] = combine(middle, windows[k]); }
  }
  store_in_pairs(windows, row);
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
    var total = scan_reach(lift_row(ends[0], row), ends, row)[ITEMS - 1u];
    if !all_exist(row, ITEMS) { total = fold_rows(row, ITEMS); }
    total = choose(thread < args.runs, total, identity());
    let middle = combine(later, scan_threads(total, false).before);
    later = scan_threads(total, true).before;

    let count = select(0u, results_from(row - block), step > 0u);
    let is_whole = u32(all_exist(row - block, block + REACH) & (count == ITEMS));
    if (is_whole & shuffle_word(is_whole, lane ^ 1u)) != 0u {
      finish_whole(starts, middle, ends, row - block, row);
    } else if thread < args.runs {
      finish_partial(middle, row - block, row, count);
    }
    starts = ends;
    row += block;
  }
}
