// Sliding windows in a few combines an item, whatever their size (van Herk; Gil and Werman). The rows are cut into
// blocks of the window's size, and a window is the suffix of one block and the prefix of the next. A thread holds the
// rows where its windows start and the rows just past their ends. A window longer than the tile has a middle as well,
// which seeds the prefixes. Rows count in dilations, and columns cover the phases between.

struct Place { outer: u32, row: u32 }
// A thread's column: its band of tiles, its phase, its inner position, and how long its data is.
struct Line { band: u32, phase: u32, offset: u32, length: u32 }

// Short lines are PACKED end to end, `args.pitch` rows apart. Windows that straddle two are worked out and dropped.
fn place_of(line: Line, row: u32) -> Place {
  if !PACKED { return Place(line.band / args.tiles, line.band % args.tiles * args.rows + row); }
  return Place((line.band * args.rows + row) / args.pitch, (line.band * args.rows + row) % args.pitch);
}

fn inner() -> u32 { return select(1u, args.inner, STRIDED); }
fn dilation() -> u32 { return select(1u, args.dilation, STRIDED); }
fn start_of(line: Line, place: Place) -> u32 { return place.row * dilation() + line.phase; }

fn stripe_of(line: Line, row: u32) -> Stripe {
  let place = place_of(line, row);
  let index = vec2u(start_of(line, place) - args.before, row_step() * dilation());
  return Stripe(vec2u((place.outer * args.length + index.x) * inner() + line.offset, index.y * inner()), index);
}

fn fetch_rows(line: Line, shift: u32) -> Run {
  var states: Run;
  for (var k = 0u; k < ITEMS; k++) {
    let stripe = stripe_of(line, moved_row(k) + shift);
    let present = (stripe.index.x < line.length) & (!PACKED || place_of(line, moved_row(k) + shift).outer < args.outer);
    states[k] = fetch_if(present, stripe.position.x, stripe.index.x);
  }
  return states;
}

fn store_rows(line: Line, rows: u32, results: Run) {
  let wanted = min(args.results, result_limit());
  let stride = select(1u, args.stride, SKIPS);
  if !STRIDED && !PACKED && !SKIPS {
    let place = place_of(line, thread);
    let count = min(less(rows, thread), less(wanted, place.row));
    let start = place.outer * args.results + place.row;
    for (var k = 0u; k < ITEMS; k++) {
      if k * THREADS < count { emit(start + k * THREADS, place.row + k * THREADS, results[k]); }
    }
  } else {
    for (var k = 0u; k < ITEMS; k++) {
      let place = place_of(line, moved_row(k));
      let index = start_of(line, place) / stride;
      let in_line = (moved_row(k) < rows) & (place.row < args.starts) & (!PACKED || place.outer < args.outer);
      if in_line & (start_of(line, place) % stride == 0u) & (index < wanted) {
        emit((place.outer * args.results + index) * inner() + line.offset, index, results[k]);
      }
    }
  }
}

fn run(group: u32) {
  let column = select(0u, group % args.blocks * width() + own_column(), STRIDED);
  let is_used = !STRIDED || column < args.columns;
  let band = select(group, group / args.blocks, STRIDED);
  let line = Line(band, column / inner(), column % inner(), select(0u, item_limit(args.length), is_used));

  var starts: Run;
  var ends: Run;
  let first = stripe_of(line, moved_row(0u));
  if STRIPES && first.index.x < less(line.length, args.reach) {
    starts = fetch_stripe(first);
    ends = fetch_stripe(stripe_of(line, moved_row(0u) + args.size));
  } else {
    starts = fetch_rows(line, 0u);
    ends = fetch_rows(line, args.size);
  }
  starts = transpose(starts, true);
  ends = transpose(ends, true);

  // Scan each run: backward where its windows start, and forward where they end.
  let cuts = periodic_cuts();
  var suffix = identity();
  var prefix = identity();
  if own_row() == 0u && is_used { prefix = seed(band * args.columns + column); }
  for (var k = 0u; k < ITEMS; k++) {
    let back = ITEMS - 1u - k;
    suffix = choose(has_bit(cuts, back + 1u), starts[back], merge(starts[back], suffix));
    starts[back] = suffix;
    let next = choose(has_bit(cuts, k + 1u), identity(), merge(prefix, ends[k]));
    ends[k] = prefix;
    prefix = next;
  }
  let after = scan_runs(with_cut(suffix, cuts > 1u), true).before;
  let before = scan_runs(with_cut(prefix, cuts > 1u), false).before;

  // Between a window's suffix and its prefix lies what the other runs hold of its two blocks.
  let both = merge(after, before);
  let past_first = cuts & ~1u;
  for (var k = 0u; k < ITEMS; k++) {
    let suffix_open = (cuts >> (k + 1u)) == 0u;
    let prefix_open = (past_first << (31u - k)) == 0u;
    let between = choose(suffix_open, choose(prefix_open, both, after), choose(prefix_open, before, identity()));
    starts[k] = merge(merge(starts[k], between), ends[k]);
  }
  store_rows(line, select(0u, args.rows, is_used), transpose(starts, false));
}
