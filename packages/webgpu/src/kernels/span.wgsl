// A scan's tile as one thread's column sees it, in the direction of the scan. The geometry supplies `span_of`,
// `index_of` and `cuts_of`.

// Ranges of rows are a start and a count.
struct Span { origin: u32, step: u32, items: vec2u, results: vec2u }

var<private> span: Span;
var<private> held: Run;
// Bit `k` is set if a segment starts at the thread's `k`th row.
var<private> cuts: u32;
// The total of the thread's run, and the scan of those totals in the tile.
var<private> run_total: State;
var<private> runs: Scanned;

fn covers(range: vec2u, row: u32) -> bool { return row - range.x < range.y; }
fn is_cut_at(k: u32) -> bool { return (cuts & (1u << k)) != 0u; }
fn is_present(row: u32) -> bool { return covers(span.items, row); }
fn position_of(row: u32) -> u32 {
  let first = select(0u, span.origin + span.items.x * span.step, span.items.y > 0u);
  return first + min(row - span.items.x, less(span.items.y, 1u)) * span.step;
}
fn result_of(row: u32) -> Result { return Result(span.origin + row * span.step, 0u, covers(span.results, row)); }

// A run is scanned at once: unchecked, the compiler can work out the fields that are the same for all items.
fn hold(items: Moved, checked: bool) {
  held = lift_items(items, 0u, checked);
  if LANES { return; }
  if CUTS {
    for (var k = 0u; k < ITEMS; k++) { held[k] = with_cut(held[k], is_cut_at(k)); }
  }
  for (var k = 1u; k < ITEMS; k++) { held[k] = grouped(combine(held[k - 1u], held[k])); }
}

fn load_rows(tile: u32) {
  span = span_of(tile);
  let loaded = load_items(0u);
  cuts = cuts_of(tile);
  let items = held_items(loaded);
  if holds_all(0u) { hold(items, false); } else { hold(items, true); }
}
