// Loads a tile and scans the totals of its runs. The geometry supplies `span_of`, `index_of` and `cuts_of`.

// The tile as one thread's column sees it, in the direction of the scan. Ranges of rows are a start and a count.
struct Span { origin: u32, step: u32, items: vec2u, results: vec2u }

var<private> span: Span;
var<private> cuts: u32;
var<private> before_run: State;

fn covers(range: vec2u, row: u32) -> bool { return row - range.x < range.y; }
fn position_of(row: u32) -> u32 { return span.origin + row * span.step; }

fn run_item(k: u32) -> State {
  if CUTS { return with_cut(take(run_slot(k)), has_bit(cuts, k)); }
  return take(run_slot(k));
}

fn load_tile(tile: u32) {
  span = span_of(tile);
  for (var k = 0u; k < ITEMS; k++) {
    let row = striped_row(k);
    put(striped_slot(k), fetch_if(covers(span.items, row), position_of(row), index_of(row)));
  }
  cuts = cuts_of(tile);
  workgroupBarrier();
}

fn total_of(tile: u32) -> State {
  load_tile(tile);
  var total = run_item(0u);
  for (var k = 1u; k < ITEMS; k++) { total = combine(total, run_item(k)); }
  let scanned = scan_runs(total, false);
  before_run = scanned.before;
  return scanned.total;
}
