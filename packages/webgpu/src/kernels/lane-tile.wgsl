// Scans a flat tile by shuffles. It needs next to no workgroup memory, so many more items can be in flight. A subgroup
// has a share of the tile, which it takes in ROUNDS: in each, every lane has a run of RUN neighbours, which move MOVE
// at a time. Only whole runs are scanned in registers, so no item needs a check. One that the data's end cuts short goes
// by a plain loop.
// Needs: workgroup.wgsl, span.wgsl, scan-axis.wgsl, COMMUTES, MOVES (to a run), load_run, lift, fetch.

// Items that commute have a total sooner than a scan, so the scan can wait until others have been told the total.
// A STEADY scan cannot: its total has to be the very value of its last place.
const SCANS_LATE = COMMUTES && !STEADY;

// The scan of each run by itself, and the scan of the runs' totals within the share.
var<private> held: array<array<State, RUN>, ROUNDS>;
var<private> through: array<State, ROUNDS>;
var<private> share_total: State;
var<private> shares: Scanned;

fn held_row(k: u32) -> u32 { return (thread - lane) * ITEMS + (k / RUN * lanes() + lane) * RUN + k % RUN; }
fn rows_from(row: u32) -> u32 { return less(span.results.y, row); }
fn fetch_row(row: u32) -> State { return fetch(position_of(row), index_of(row)); }

fn load_runs() {
  var items: array<array<Words, RUN>, ROUNDS>;
  for (var r = 0u; r < ROUNDS; r++) {
    for (var m = 0u; m < MOVES; m++) {
      let moved = load_run(held_row(r * RUN) + m * MOVE);
      for (var k = 0u; k < MOVE; k++) { items[r][m * MOVE + k] = moved[k]; }
    }
  }
  for (var r = 0u; r < ROUNDS; r++) { held[r] = scan_run(items[r], held_row(r * RUN)); }
}

fn scan_run(items: array<Words, RUN>, first: u32) -> array<State, RUN> {
  var states: array<State, RUN>;
  for (var k = 0u; k < RUN; k++) { states[k] = lift(items[k], position_of(first + k), index_of(first + k)); }
  for (var k = 1u; k < RUN; k++) { states[k] = extend(states[k - 1u], states[k]); }
  if rows_from(first) < RUN {
    let count = rows_from(first) % RUN;
    var total = identity();
    for (var k = 0u; k < count; k++) { total = extend(total, fetch_row(first + k)); }
    states[RUN - 1u] = total;
  }
  return states;
}

fn scan_share() -> State {
  var total = identity();
  for (var r = 0u; r < ROUNDS; r++) {
    through[r] = extend(total, scan_lanes(held[r][RUN - 1u], lanes(), false));
    total = shuffle(through[r], lanes() - 1u);
  }
  return total;
}

fn total_of(tile: u32) -> State {
  span = span_of(tile);
  load_runs();
  if SCANS_LATE {
    var total = held[0][RUN - 1u];
    for (var r = 1u; r < ROUNDS; r++) { total = combine(total, held[r][RUN - 1u]); }
    share_total = scan_lanes(total, lanes(), false);
  } else {
    share_total = scan_share();
  }
  shares = scan_subgroups(share_total, false);
  return shares.total;
}

fn after_total() {
  if SCANS_LATE { _ = scan_share(); }
}
