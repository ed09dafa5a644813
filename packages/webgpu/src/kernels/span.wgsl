// A scan's tile as one thread's column sees it, in the direction of the scan.

// Ranges of rows are a start and a count.
struct Span { origin: u32, step: u32, items: vec2u, results: vec2u }

var<private> span: Span;

fn covers(range: vec2u, row: u32) -> bool { return row - range.x < range.y; }
fn is_present(row: u32) -> bool { return covers(span.items, row); }
fn position_of(row: u32) -> u32 {
  let first = select(0u, span.origin + span.items.x * span.step, span.items.y > 0u);
  return first + min(row - span.items.x, less(span.items.y, 1u)) * span.step;
}
