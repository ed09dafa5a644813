// Tiny windows along a dense line, each folded by itself.
// Needs: rows.wgsl, ITEMS of 4, TAPS, store_run, emit.

fn run(group: u32) {
  let row = (group * THREADS + thread) * ITEMS;
  let count = results_from(row);
  if all_exist(row, REACH) & (count == ITEMS) {
    let items = load_reach(row);
    var windows: array<State, ITEMS>;
    for (var k = 0u; k < ITEMS; k++) {
      windows[k] = lift_row(items[k], row + k);
      for (var j = 1u; j < TAPS; j++) { windows[k] = append(windows[k], lift_row(items[k + j], row + k + j)); }
    }
    store_run(row, finish_quad(windows, 0u, row, true));
  } else {
    for (var k = 0u; k < count; k++) { emit(row + k, row + k, fold_rows(row + k, TAPS)); }
  }
}
