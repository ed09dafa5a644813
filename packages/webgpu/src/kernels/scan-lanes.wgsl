// Stores a tile that was scanned by shuffles. Each item is loaded before its result is stored, so a scan can run in place.
// Needs: lane-tile.wgsl, check-sums.wgsl, PINS_ITEMS, finish, store_run, fetch, emit; part_of from
// prefix-look-back.wgsl or prefix-stored.wgsl.

// Unless it PINS_ITEMS, a run simply goes on from its start, and only its last place takes the value from above.
fn finish_whole(round: u32, part: Part) {
  var results: array<Words, RUN>;
  var previous = part.start;
  var wraps_early = false;
  for (var k = 0u; k < RUN; k++) {
    var next = part.end;
    if k + 1u == RUN {
      check_sum(round * RUN + k, previous, next);
    } else {
      if PINS_ITEMS { next = within(part, held[round][k], false); } else { next = extend_by_item(previous, lift_held(round, k)); }
      wraps_early |= overflows(previous, next);
    }
    results[k] = finish(choose(args.exclusive != 0u, previous, next), 0u, true);
    previous = next;
  }
  store_run(span.origin + held_row(round * RUN) * span.step, results);
  raise(u32(wraps_early));
}

// The one run that the end of a line cuts short loads its items again, in a plain loop.
fn finish_partial(round: u32, part: Part) {
  let first = held_row(round * RUN);
  let count = less(span.results.y, first) % RUN;
  var previous = part.start;
  var own = identity();
  for (var k = 0u; k < count; k++) {
    own = extend_by_item(own, fetch(position_of(first + k), index_of(first + k)));
    let next = within(part, own, false);
    check_sum(round * RUN + k, previous, next);
    emit(position_of(first + k), 0u, choose(args.exclusive != 0u, previous, next));
    previous = next;
  }
}

// Single items that need no check do without their neighbours: an exclusive scan is the inclusive one a row later.
const SHIFTS = RUN == 1u && !CHECKED;

fn emit_row(row: u32, state: State) {
  if covers(span.results, row) { emit(span.origin + row * span.step, 0u, state); }
}

fn finish_run(round: u32, part: Part) {
  if RUN == 1u {
    check_sum(round, part.start, part.end);
    emit_row(held_row(round), choose(args.exclusive != 0u, part.start, part.end));
  } else {
    if is_present(held_row(round * RUN + RUN - 1u)) { finish_whole(round, part); } else { finish_partial(round, part); }
  }
}

fn run(tile: u32) {
  let whole = part_of(tile);
  let share = Part(within(whole, shares.before, false), within(whole, shares.through, false), share_total);
  var previous = share.start;
  for (var r = 0u; r < ROUNDS; r++) {
    let end = within(share, through[r], false);
    if SHIFTS {
      emit_row(held_row(r) + args.exclusive, end);
    } else {
      // A run starts where that of the lane before ends, or that of the last lane a round earlier.
      let start = shuffle(choose(lane == lanes() - 1u, previous, end), (lane - 1u) % lanes());
      finish_run(r, Part(start, end, held[r][RUN - 1u]));
      previous = end;
    }
  }
  if SHIFTS && args.exclusive != 0u && thread == 0u { emit_row(0u, whole.start); }
  raise_wrapped();
}
