// A scan's tile as one thread's column sees it, in the direction of the scan. The geometry supplies `span_of` and
// `index_of`.

// Ranges of rows are a start and a count.
struct Span { origin: u32, step: u32, items: vec2u, results: vec2u }

var<private> span: Span;
var<private> held: Run;
var<private> before_run: State;

fn covers(range: vec2u, row: u32) -> bool { return row - range.x < range.y; }
fn covers_all(range: vec2u, row: u32) -> bool { return covers(range, row) & covers(range, row + (ITEMS - 1u) * row_step()); }
fn position_of(row: u32) -> u32 { return span.origin + row * span.step; }

fn load_rows(tile: u32) {
  span = span_of(tile);
  let first = moved_row(0u);
  if STRIPES && covers_all(span.items, first) {
    let index_step = select(row_step(), 0u - row_step(), REVERSE);
    held = fetch_stripe(Stripe(vec2u(position_of(first), row_step() * span.step), vec2u(index_of(first), index_step)));
  } else {
    for (var k = 0u; k < ITEMS; k++) {
      held[k] = fetch_if(covers(span.items, moved_row(k)), position_of(moved_row(k)), index_of(moved_row(k)));
    }
  }
}
