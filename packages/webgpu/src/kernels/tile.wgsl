// A tile of states in registers, in which each thread has a run of ITEMS neighbouring rows. tile-words.wgsl or
// tile-quads.wgsl moves it. What moves are items and results, which mostly have fewer words than states.
// An absent row has the position of some other item, so that it loads with no check.
// Needs: workgroup.wgsl, columns.wgsl, ITEMS, GAPLESS, lift, finish; and for a row, is_present, position_of, index_of
// and result_of from the geometry.

alias Run = array<State, ITEMS>;
alias Moved = array<Words, ITEMS>;
struct Result { position: u32, index: u32, wanted: bool }

fn held_row(k: u32) -> u32 { return own_row() * ITEMS + k; }

// A GAPLESS tile has no absent row between two present ones, so the ends of a run speak for all of it.
fn holds_all(shift: u32) -> bool {
  return GAPLESS && (is_present(held_row(0u) + shift) & is_present(held_row(ITEMS - 1u) + shift));
}

fn lift_items(items: Moved, shift: u32, checked: bool) -> Run {
  var states: Run;
  for (var k = 0u; k < ITEMS; k++) {
    let row = held_row(k) + shift;
    states[k] = choose(!checked | is_present(row), lift(items[k], position_of(row), index_of(row)), identity());
  }
  return states;
}

// Results that are `alike` can do with one index, which lets the compiler share what follows from it.
fn finish_rows(states: Run, shift: u32, alike: bool) -> Moved {
  var results: Moved;
  for (var k = 0u; k < ITEMS; k++) {
    let result = result_of(held_row(k) + shift);
    results[k] = finish(states[k], select(result.index, result_of(held_row(0u)).index, alike), result.wanted);
  }
  return results;
}

// Scans one value a thread down each column.
fn scan_runs(value: State, backward: bool) -> Scanned {
  if !STRIDED { return scan_threads(value, backward); }
  let slot = mirror(thread, THREADS, backward);
  workgroupBarrier();
  totals[slot] = value;
  workgroupBarrier();
  scan_totals(THREADS, width(), backward);
  let before = choose(slot >= width(), totals[less(slot, width())], identity());
  return Scanned(before, totals[THREADS - width() + slot % width()], totals[slot]);
}
