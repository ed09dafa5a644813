// Loads a scan's tile as runs, and scans their totals.
// Needs: workgroup.wgsl, tile-words.wgsl, span.wgsl, CUTS; span_of, index_of and cuts_of from the geometry, which is
// scan-axis.wgsl or scan-segments.wgsl.

var<private> items: Moved;
var<private> held: Run;
// Bit `k` is set if a segment starts at the thread's `k`th row.
var<private> cuts: u32;
// The total of the thread's run, and the scan of those totals in the tile.
var<private> run_total: State;
var<private> runs: Scanned;

fn is_cut_at(k: u32) -> bool { return (cuts & (1u << k)) != 0u; }
fn result_of(row: u32) -> Result { return Result(span.origin + row * span.step, 0u, covers(span.results, row)); }

// A run is scanned at once: unchecked, the compiler can work out the fields that are the same for all items.
fn hold(checked: bool) {
  held = lift_items(items, 0u, checked);
  if CUTS {
    for (var k = 0u; k < ITEMS; k++) { held[k] = with_cut(held[k], is_cut_at(k)); }
  }
  for (var k = 1u; k < ITEMS; k++) { held[k] = extend_by_item(held[k - 1u], held[k]); }
}

fn load_rows(tile: u32) {
  span = span_of(tile);
  let loaded = load_items(0u, 0u);
  cuts = cuts_of(tile);
  items = held_items(loaded);
  if holds_all(0u) { hold(false); } else { hold(true); }
}

fn total_of(tile: u32) -> State {
  load_rows(tile);
  run_total = held[ITEMS - 1u];
  runs = scan_runs(run_total, false);
  return runs.total;
}

fn after_total() {}
