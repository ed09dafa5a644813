// Stores a tile that was scanned by shuffles. Each item is loaded before its result is stored, so a scan can run in place.
// Needs: lane-tile.wgsl, check-sums.wgsl, finish, store_run, emit; part_of from prefix-look-back.wgsl or
// prefix-stored.wgsl.

fn finish_run(round: u32, states: array<State, RUN>, part: Part) {
  let first = held_row(round * RUN);
  var previous = part.start;
  if rows_from(first) >= RUN {
    var wraps_early = false;
    for (var m = 0u; m < MOVES; m++) {
      var results: array<Words, MOVE>;
      for (var k = 0u; k < MOVE; k++) {
        var next = part.end;
        if m * MOVE + k + 1u != RUN {
          next = within(part, states[m * MOVE + k], false);
          wraps_early |= overflows(previous, next);
        } else {
          check_sum(round * RUN + RUN - 1u, previous, next);
        }
        results[k] = finish(choose(args.exclusive != 0u, previous, next), 0u, true);
        previous = next;
      }
      store_run(span.origin + (first + m * MOVE) * span.step, results);
    }
    raise(u32(wraps_early));
  } else {
    let count = rows_from(first) % RUN;
    var own = identity();
    for (var k = 0u; k < count; k++) {
      own = extend(own, fetch_row(first + k));
      let next = within(part, own, false);
      check_sum(round * RUN + k, previous, next);
      emit(span.origin + first + k, 0u, choose(args.exclusive != 0u, previous, next));
      previous = next;
    }
  }
}

fn run(tile: u32) {
  let whole = part_of(tile);
  let share = Part(within(whole, shares.before, false), within(whole, shares.through, false), share_total);
  var previous = share.start;
  for (var r = 0u; r < ROUNDS; r++) {
    // A run starts where that of the lane before ends, or that of the last lane a round earlier.
    let end = within(share, through[r], false);
    let start = shuffle(choose(lane == lanes() - 1u, previous, end), (lane - 1u) % lanes());
    finish_run(r, held[r], Part(start, end, held[r][RUN - 1u]));
    previous = end;
  }
  raise_wrapped();
}
