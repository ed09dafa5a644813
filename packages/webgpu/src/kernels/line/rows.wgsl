// One dense line, of which a thread takes ITEMS neighbouring windows at a time. Window `r` starts at row `r`. Where all
// their items exist, these come in aligned quads and need no check. At the ends of the line, plain loops do the work.
// Needs: workgroup.wgsl; REACH, SKEW, LOADS; a RUN of 4, load_run, lift, fetch, finish, result_limit.

// The items from a row on.
alias Reach = array<Words, REACH>;

// Padding wraps around to more than any length.
fn index_of(row: u32) -> u32 { return row - args.before; }
fn position_of(row: u32) -> u32 { return min(index_of(row), args.length - 1u); }
fn all_exist(row: u32, count: u32) -> bool { return less(item_limit(args.length), index_of(row)) >= count; }
fn results_from(row: u32) -> u32 { return min(less(min(args.results, result_limit()), row), ITEMS); }

// A thread's first item lies SKEW items into its quad.
fn load_reach(row: u32) -> Reach {
  var covering: array<Words, RUN * LOADS>;
  for (var q = 0u; q < LOADS; q++) {
    let quad = load_run(row + RUN * q - SKEW);
    for (var k = 0u; k < RUN; k++) { covering[RUN * q + k] = quad[k]; }
  }
  var items: Reach;
  for (var k = 0u; k < REACH; k++) { items[k] = covering[k + SKEW]; }
  return items;
}

fn lift_row(item: Words, row: u32) -> State { return lift(item, index_of(row), index_of(row)); }

// A few rows, straight from memory.
fn fold_rows(row: u32, rows: u32) -> State {
  let first = less(row, args.before);
  let count = less(min(less(row + rows, args.before), item_limit(args.length)), first);
  var total = identity();
  for (var i = 0u; i < count; i++) { total = append(total, fetch(first + i, first + i)); }
  return total;
}

// Any index will do for a window that is whole, and one for all lets the compiler share what follows from it.
fn finish_quad(windows: array<State, ITEMS>, first: u32, row: u32, wanted: bool) -> array<Words, RUN> {
  var results: array<Words, RUN>;
  for (var k = 0u; k < RUN; k++) { results[k] = finish(windows[first + k], row, wanted); }
  return results;
}
