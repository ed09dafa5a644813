// Scans a flat tile by shuffles. It needs next to no workgroup memory, so many more items can be in flight. A subgroup
// has a share of the tile, which it takes in ROUNDS: in each, every lane has a run of RUN neighbours.
// Needs: workgroup.wgsl, span.wgsl, scan-axis.wgsl, COMMUTES, GAPLESS, load_run, lift.

// Items that commute have a total sooner than a scan, so the scan can wait until others have been told the total.
// A STEADY scan cannot: its total has to be the very value of its last place.
const SCANS_LATE = COMMUTES && !STEADY;

// The items, the scan of each run by itself, and the scan of the runs' totals within the share.
var<private> items: array<array<Words, RUN>, ROUNDS>;
var<private> held: array<array<State, RUN>, ROUNDS>;
var<private> through: array<State, ROUNDS>;
var<private> share_total: State;
var<private> shares: Scanned;

fn held_row(k: u32) -> u32 { return (thread - lane) * ITEMS + (k / RUN * lanes() + lane) * RUN + k % RUN; }

fn lift_held(round: u32, k: u32) -> State {
  let row = held_row(round * RUN + k);
  return lift(items[round][k], position_of(row), index_of(row));
}

// No branch may come between the loads and their use: the compiler would move each load to the block that needs it.
fn load_runs(checked: bool) {
  for (var r = 0u; r < ROUNDS; r++) { items[r] = load_run(held_row(r * RUN)); }
  for (var r = 0u; r < ROUNDS; r++) {
    for (var k = 0u; k < RUN; k++) {
      held[r][k] = choose(!checked | is_present(held_row(r * RUN + k)), lift_held(r, k), identity());
    }
    for (var k = 1u; k < RUN; k++) { held[r][k] = extend_by_item(held[r][k - 1u], held[r][k]); }
  }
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
  if GAPLESS && is_present(held_row(ITEMS - 1u)) { load_runs(false); } else { load_runs(true); }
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
