// Sliding windows in four combines an item, whatever their size (after van Herk; Gil and Werman). A thread holds the
// run of rows where its windows start and the run just past the first one's end, so each window is a suffix of the one,
// a middle that all share, and a prefix of the other. Threads form blocks of as many runs as fit a window. A middle is
// then the later threads' first runs, a head of `args.rest` rows of the next block, and the earlier threads' second
// runs. A window longer than the tile gets what lies between as a seed. Rows count in dilations, and columns cover
// the phases between.
// Needs: workgroup.wgsl, columns.wgsl, tile-words.wgsl or tile-quads.wgsl; COMMUTES, PACKED, SKIPS, SHARES_INDEX,
// START_SKEW, END_SKEW, seed, result_limit.

struct Place { outer: u32, row: u32 }
// A thread's column: where its tile begins, its phase, its inner position, its items, and the rows that start windows.
struct Line { first: Place, phase: u32, offset: u32, length: u32, starts: u32 }

var<private> line: Line;
var<private> suffixes: Run;
var<private> prefixes: Run;
var<private> head: State;

// Short lines are PACKED end to end, `args.pitch` rows apart. Windows that straddle two are worked out and dropped.
fn place_of(row: u32) -> Place {
  if !PACKED { return Place(line.first.outer, line.first.row + row); }
  return Place((line.first.row + row) / args.pitch, (line.first.row + row) % args.pitch);
}

fn inner() -> u32 { return select(1u, args.inner, STRIDED); }
fn dilation() -> u32 { return select(1u, args.dilation, STRIDED); }
fn stride() -> u32 { return select(1u, args.stride, SKIPS); }
fn has_line(row: u32) -> bool { return !PACKED || place_of(row).outer < args.outer; }

// Padding wraps around to more than any length.
fn index_of(row: u32) -> u32 { return place_of(row).row * dilation() + line.phase - args.before; }
fn is_present(row: u32) -> bool { return (index_of(row) < line.length) & has_line(row); }
fn position_of(row: u32) -> u32 {
  let outer = min(place_of(row).outer, args.outer - 1u);
  return (outer * args.length + min(index_of(row), args.length - 1u)) * inner() + line.offset;
}

fn result_of(row: u32) -> Result {
  let place = place_of(row);
  let start = place.row * dilation() + line.phase;
  let rows = select(min(args.rows, less(line.starts, line.first.row)), args.rows, PACKED);
  let starts = (row < rows) & (!PACKED || place.row < line.starts) & (start % stride() == 0u);
  let position = (place.outer * args.results + start / stride()) * inner() + line.offset;
  return Result(position, start / stride(), starts & has_line(row));
}

fn add_prefixes() {
  for (var k = 1u; k < ITEMS; k++) { suffixes[k] = merge(suffixes[k], prefixes[k - 1u]); }
}

// Unchecked, the compiler can work out the fields that only count items.
fn scan_both(starts: Moved, ends: Moved, checked: bool) {
  suffixes = lift_items(starts, 0u, checked);
  prefixes = lift_items(ends, args.size, checked);
  head = identity();
  if args.rest > 0u {
    var running = suffixes[0];
    for (var k = 1u; k < ITEMS; k++) {
      head = choose(k == args.rest, running, head);
      running = merge(running, suffixes[k]);
    }
  }
  for (var k = 1u; k < ITEMS; k++) {
    suffixes[ITEMS - 1u - k] = merge(suffixes[ITEMS - 1u - k], suffixes[ITEMS - k]);
    prefixes[k] = merge(prefixes[k - 1u], prefixes[k]);
  }
  if COMMUTES { add_prefixes(); }
}

fn run(group: u32) {
  let column = select(0u, group % args.blocks * width() + own_column(), STRIDED);
  let is_used = !STRIDED || column < args.columns;
  let band = select(group, group / args.blocks, STRIDED);
  let first = Place(band / args.tiles, select(band % args.tiles, band, PACKED) * args.rows);
  let results = select(0u, min(args.results, result_limit()), is_used);
  let span = select(0u, (results - 1u) * stride() + 1u, results > 0u);
  let phase = column / inner();
  line = Line(first, phase, column % inner(), item_limit(args.length), divide_up(less(span, phase), dilation()));

  var starts = load_items(0u, START_SKEW);
  var ends = load_items(args.size, END_SKEW);
  var between = identity();
  if own_row() == 0u && is_used { between = seed(band * args.columns + column); }
  starts = held_items(starts);
  ends = held_items(ends);
  let is_whole = holds_all(0u) & holds_all(args.size);
  if is_whole { scan_both(starts, ends, false); } else { scan_both(starts, ends, true); }

  let opens = own_row() % args.block == 0u;
  let later = scan_runs(with_cut(choose(opens, head, suffixes[0]), opens), true).before;
  var earlier = between;
  if args.block > 1u {
    let scanned = scan_runs(with_cut(merge(between, prefixes[ITEMS - 1u]), opens), false);
    earlier = choose(opens, between, scanned.before);
  }
  let middle = merge(later, earlier);
  for (var k = 0u; k < ITEMS; k++) { suffixes[k] = merge(suffixes[k], middle); }
  if !COMMUTES { add_prefixes(); }
  var finished: Moved;
  if SHARES_INDEX && is_whole { finished = finish_rows(suffixes, 0u, true); } else { finished = finish_rows(suffixes, 0u, false); }
  store_rows(finished, 0u);
}
