// A costly operator works through a run of `args.rows` neighbouring rows in each thread, in a loop with one copy of its
// code. Many columns coalesce by themselves. The runs of a lone column are STAGED: they move through workgroup memory,
// a SLICE of each at a time, so all threads must go through all their rows together.
// Needs: STAGED, SLICE, PLANES, load_item, lift, finish, store_result; index_of and result_of from the skeleton.

// `number` counts the runs of all lines, and is their place in a column of states. The line starts at `origin`.
struct Run { outer: u32, column: u32, first: u32, number: u32, is_used: bool, origin: u32, length: u32 }
struct Result { position: u32, index: u32, wanted: bool }

var<private> own: Run;

// In each turn, SLICE neighbouring threads move the slice of one run. A spare word keeps the runs in different banks.
const TEAMS = select(1u, THREADS / SLICE, STAGED);
var<workgroup> slices: array<array<array<array<u32, SLICE + 1u>, TEAMS>, SLICE>, PLANES>;

fn inner() -> u32 { return select(args.inner, 1u, STAGED); }
fn columns() -> u32 { return select(args.columns, 1u, STAGED); }
fn opens_slice(k: u32) -> bool { return k % SLICE == 0u; }
fn closes_slice(k: u32) -> bool { return min(~k % SLICE, args.rows - 1u - k) == 0u; }

fn moved_row(turn: u32, k: u32) -> u32 {
  return own.first + (thread / SLICE - thread) * args.rows + thread % SLICE + k - k % SLICE + turn * TEAMS * args.rows;
}

// A line has `args.pitch` threads. Where it is STAGED, they fill whole workgroups.
fn find_run(group: u32) {
  let job = group * THREADS + thread;
  let column = job % columns();
  let run = job / columns() % args.pitch;
  let outer = job / columns() / args.pitch;
  let has_line = outer < args.outer;
  let is_used = has_line && run < args.runs;
  let number = select(0u, (outer * args.runs + run) * columns() + column, is_used);
  let origin = select(0u, outer * args.length * inner() + column % inner(), has_line);
  own = Run(outer, column, run * args.rows, number, is_used, origin, select(0u, item_limit(args.length), has_line));
}

// Padding wraps around to more than any length. An absent row loads some other item, and so needs no branch.
fn is_present(row: u32) -> bool { return index_of(row) < own.length; }
fn position_of(row: u32) -> u32 { return own.origin + min(index_of(row), args.length - 1u) * inner(); }

fn load_slices(k: u32, shift: u32) {
  var items: array<Words, SLICE>;
  for (var turn = 0u; turn < SLICE; turn++) { items[turn] = load_item(position_of(moved_row(turn, k) + shift)); }
  workgroupBarrier();
  for (var turn = 0u; turn < SLICE; turn++) {
    for (var w = 0u; w < ITEM_WORDS; w++) { slices[w][turn][thread / SLICE][thread % SLICE] = items[turn][w]; }
  }
  workgroupBarrier();
}

// The lifted item `shift` rows past the run's `k`th. `is_new` says that it is the first of its slice to be asked for.
fn item_at(k: u32, shift: u32, is_new: bool) -> State {
  let row = own.first + k + shift;
  var words: Words;
  if STAGED {
    if is_new { load_slices(k, shift); }
    for (var w = 0u; w < ITEM_WORDS; w++) { words[w] = slices[w][thread / TEAMS][thread % TEAMS][k % SLICE]; }
  } else {
    words = load_item(position_of(row));
  }
  return choose(is_present(row), lift(words, position_of(row), index_of(row)), identity());
}

fn store_slices(k: u32) {
  workgroupBarrier();
  for (var turn = 0u; turn < SLICE; turn++) {
    var words: Words;
    for (var w = 0u; w < RESULT_WORDS; w++) { words[w] = slices[w][turn][thread / SLICE][thread % SLICE]; }
    let result = result_of(moved_row(turn, k));
    if result.wanted & (thread % SLICE <= k % SLICE) { store_result(result.position, words); }
  }
}

// The result for the run's `k`th row, in rising order. It takes the slot of that row's item.
fn put(k: u32, state: State) {
  let result = result_of(own.first + k);
  if result.wanted {
    let words = finish(state, result.index, true);
    if STAGED {
      for (var w = 0u; w < RESULT_WORDS; w++) { slices[w][thread / TEAMS][thread % TEAMS][k % SLICE] = words[w]; }
    } else {
      store_result(result.position, words);
    }
  }
  if STAGED && closes_slice(k) { store_slices(k); }
}
