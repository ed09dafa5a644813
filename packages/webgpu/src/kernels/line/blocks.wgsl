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
fn store_in_pairs(windows: array<State, ITEMS>, row: u32, wanted: bool) {
  let is_odd = (lane & 1u) != 0u;
  let position = shuffle_word(row, lane & ~1u) + select(0u, RUN, is_odd);
  for (var n = 0u; n < OCTETS; n++) {
    var first = finish_quad(windows, 2u * RUN * n, row, wanted);
    var second = finish_quad(windows, 2u * RUN * n + RUN, row, wanted);
    for (var k = 0u; k < RUN; k++) {
      for (var w = 0u; w < RESULT_WORDS; w++) {
        let traded = shuffle_word(select(second[k][w], first[k][w], is_odd), lane ^ 1u);
        first[k][w] = select(first[k][w], traded, is_odd);
        second[k][w] = select(traded, second[k][w], is_odd);
      }
    }
    if wanted & ((thread & ~1u) < args.runs) { store_run(position + 2u * RUN * n, first); }
    if wanted & ((thread | 1u) < args.runs) { store_run(position + 2u * RUN * n + ITEMS, second); }
  }
}

// Where an operator APPENDS for less than it combines, the prefixes go on from the middle.
fn whole_windows(starts: Reach, middle: State, ends: Reach, row: u32, next_row: u32) -> array<State, ITEMS> {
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
  return windows;
}

// All threads take the way for whole windows, since one shuffle in a branch would make every shuffle dearer.
fn finish_run(starts: Reach, middle: State, ends: Reach, row: u32, next_row: u32) {
  let count = results_from(row);
  let is_whole = u32(all_exist(row, next_row - row + REACH) & (count == ITEMS));
  let are_whole = (is_whole & shuffle_word(is_whole, lane ^ 1u)) != 0u;
  store_in_pairs(whole_windows(starts, middle, ends, row, next_row), row, are_whole);
  let left = select(count, 0u, are_whole | (thread >= args.runs));
  for (var k = 0u; k < left; k++) {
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

    if step > 0u { finish_run(starts, middle, ends, row - block, row); }
    starts = ends;
    row += block;
  }
}
