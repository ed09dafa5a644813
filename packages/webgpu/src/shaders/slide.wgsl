// Sliding windows in a few combines an item, whatever their size (van Herk; Gil and Werman). The rows are cut into
// blocks of `args.lag`, and a window is the suffix of one block and the prefix of the next. A window longer than the
// tile has a middle as well, which seeds the prefixes. Rows count in dilations, and columns cover the phases between.

struct Place { outer: u32, row: u32 }

// Short lines lie end to end, `args.pitch` rows apart. Windows that straddle two are worked out and dropped.
fn place_of(band: u32, row: u32) -> Place {
  if !PACKED { return Place(band / args.tiles, band % args.tiles * args.rows + row); }
  return Place((band * args.rows + row) / args.pitch, (band * args.rows + row) % args.pitch);
}

fn run(group: u32) {
  let band = select(group, group / args.blocks, STRIDED);
  let column = select(0u, group % args.blocks * width() + own_column(), STRIDED);
  let inner = select(1u, args.inner, STRIDED);
  let dilation = select(1u, args.dilation, STRIDED);
  let phase = column / inner;
  let rows = select(0u, args.rows, column < args.columns);

  // Load the rows where windows start, and after them the rest of those where they end.
  let length = item_limit(args.length);
  for (var k = 0u; k < ITEMS + HALO; k++) {
    let row = striped_row(k);
    let place = place_of(band, row + select(0u, args.gap, k >= ITEMS));
    let index = place.row * dilation + phase - args.before;
    let needed = k < ITEMS || row < rows + args.lag;
    let present = needed & (rows > 0u) & (index < length) & (!PACKED || place.outer < args.outer);
    put(striped_slot(k), fetch_if(present, (place.outer * args.length + index) * inner + column % inner, index));
  }
  let cuts = select(cuts_every(args.lag), 0u, args.gap > 0u);
  let lag = args.lag * width();
  workgroupBarrier();

  // Fold each run: backward where its windows start, and forward where they end.
  var results: array<State, ITEMS>;
  var suffix = identity();
  var prefix = identity();
  if own_row() == 0u { prefix = seed(band * args.columns + min(column, args.columns - 1u)); }
  let first = prefix;
  for (var k = 0u; k < ITEMS; k++) {
    let back = ITEMS - 1u - k;
    let item = take(run_slot(back));
    suffix = choose(has_bit(cuts, back + 1u), item, merge(item, suffix));
    results[back] = suffix;
    prefix = choose(has_bit(cuts, k + 1u), identity(), merge(prefix, take(run_slot(k) + lag)));
  }
  let after = scan_runs(with_cut(suffix, cuts > 1u), true).before;
  let before = scan_runs(with_cut(prefix, cuts > 1u), false).before;

  // Complete both with what the other runs hold, and put them together.
  prefix = choose(own_row() == 0u, first, before);
  for (var k = 0u; k < ITEMS; k++) {
    results[k] = merge(choose(cuts >= 2u << k, results[k], merge(results[k], after)), prefix);
    prefix = choose(has_bit(cuts, k + 1u), identity(), merge(prefix, take(run_slot(k) + lag)));
  }
  workgroupBarrier();
  for (var k = 0u; k < ITEMS; k++) { put(run_slot(k), results[k]); }
  workgroupBarrier();

  let results_wanted = min(args.results, result_limit());
  let stride = select(1u, args.stride, SKIPS);
  for (var k = 0u; k < ITEMS; k++) {
    let place = place_of(band, striped_row(k));
    let start = place.row * dilation + phase;
    let index = start / stride;
    let in_line = (!STRIDED || place.row < args.starts) & (!PACKED || place.outer < args.outer);
    if in_line & (striped_row(k) < rows) & (start % stride == 0u) & (index < results_wanted) {
      emit((place.outer * args.results + index) * inner + column % inner, index, take(striped_slot(k)));
    }
  }
}
