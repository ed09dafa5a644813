// Stores a tile that was scanned by shuffles. All its items were loaded first, so a scan can run in place.
// Needs: lane-tile.wgsl, check-sums.wgsl, finish, store_run, store_result; part_of from prefix-look-back.wgsl or
// prefix-stored.wgsl.

fn finish_run(round: u32, states: array<State, RUN>, part: Part) {
  let first = held_row(round * RUN);
  let count = less(span.results.y, first);
  var results: array<Words, RUN>;
  var previous = part.start;
  for (var k = 0u; k < RUN; k++) {
    var next = part.end;
    if k + 1u != RUN { next = within(part, states[k], false); }
    check_sum(round * RUN + k, previous, next);
    results[k] = finish(choose(args.exclusive != 0u, previous, next), 0u, k < count);
    previous = next;
  }
  if count >= RUN {
    store_run(span.origin + first * span.step, results);
  } else {
    for (var k = 1u; k < RUN; k++) {
      if k <= count { store_result(span.origin + first + k - 1u, results[k - 1u]); }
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
