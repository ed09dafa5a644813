// A scan's tile as one thread's column sees it, in the direction of the scan. The geometry supplies `span_of`,
// `index_of` and `cuts_of`.

// Ranges of rows are a start and a count.
struct Span { origin: u32, step: u32, items: vec2u, results: vec2u }

var<private> span: Span;
var<private> held: Run;
var<private> before_run: State;

fn covers(range: vec2u, row: u32) -> bool { return row - range.x < range.y; }
fn is_present(row: u32) -> bool { return covers(span.items, row); }
fn position_of(row: u32) -> u32 {
  let first = select(0u, span.origin + span.items.x * span.step, span.items.y > 0u);
  return first + min(row - span.items.x, less(span.items.y, 1u)) * span.step;
}
fn result_of(row: u32) -> Result { return Result(span.origin + row * span.step, 0u, covers(span.results, row)); }

// Fills `held`, and gives its cuts as bits.
fn load_rows(tile: u32) -> u32 {
  span = span_of(tile);
  let loaded = load_items(0u);
  let cuts = cuts_of(tile);
  let items = held_items(loaded);
  if holds_all(0u) { held = lift_items(items, 0u, false); } else { held = lift_items(items, 0u, true); }
  if CUTS {
    for (var k = 0u; k < ITEMS; k++) { held[k] = with_cut(held[k], (cuts & (1u << k)) != 0u); }
  }
  return cuts;
}
