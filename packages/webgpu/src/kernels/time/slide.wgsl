// Windows over time. A thread takes `RESULTS` neighbouring results, in runs whose windows all reach one pivot. A result
// joins the total from its begin to the pivot with that from the pivot to its end. Each of those grows from its
// neighbour's by nodes of the tree, so nothing is subtracted, and a step costs at most a walk of the tree.
// Needs: tree.wgsl, emit, RESULTS (at most 32), HOLDS_OWN_TIME, RESAMPLES; Time, time_of, window_of, line_of and
// is_earlier from codegen/clock.ts.

// A run grows by no more items on either side, which keeps its chains of float combines short.
const MOST_GROWTH = 64u;

var<private> begins: array<u32, RESULTS>;
var<private> ends: array<u32, RESULTS>;

fn comes_first(place: u32, bound: Time, or_equal: bool) -> bool {
  if or_equal { return !is_earlier(bound, time_of(place)); }
  return is_earlier(time_of(place), bound);
}

// The first place from `start` up to `limit` that does not come first. It gallops from `first_step` on, and then bisects.
fn seek(start: u32, limit: u32, first_step: u32, bound: Time, or_equal: bool) -> u32 {
  var low = start;
  var high = limit;
  var step = first_step;
  while low < high {
    let probe = low + min(step - 1u, (high - low) / 2u);
    if comes_first(probe, bound, or_equal) { low = probe + 1u; } else { high = probe; }
    step = max(step, 2u * step);
  }
  return low;
}

// Gives a bit for each result that starts a run. The end of its window is the run's pivot.
fn find_windows(first: u32, count: u32) -> u32 {
  var starts = 0u;
  var begin = 0u;
  var end = 0u;
  var run_begin = 0u;
  var pivot = 0u;
  for (var k = 0u; k < count; k++) {
    let own = args.first + first + k;
    let window = window_of(own);
    let line = min(line_of(own), vec2u(args.length));
    let step = select(1u, ~0u, k == 0u);
    begin = seek(max(begin, line.x), line.y, step, window.earliest, false);
    if HOLDS_OWN_TIME && !RESAMPLES {
      end = seek(max(max(end, begin), min(own + 1u, line.y)), line.y, 1u, window.time, true);
    } else {
      end = seek(max(end, begin), line.y, step, window.time, HOLDS_OWN_TIME);
    }
    if k == 0u || begin > pivot || max(begin - run_begin, end - pivot) > MOST_GROWTH {
      starts |= 1u << k;
      run_begin = begin;
      pivot = end;
    }
    begins[k] = begin;
    ends[k] = end;
  }
  return starts;
}

fn run(group: u32) {
  let job = group * THREADS + thread;
  let results = item_limit(args.results);
  if job >= divide_up(results, RESULTS) { return; }
  let first = job * RESULTS;
  let count = min(results - first, RESULTS);
  let starts = find_windows(first, count);

  // Each turn of the outer loop is one combine, so that threads keep in step however their windows move.
  var suffixes: array<State, RESULTS>;
  var total = identity();
  var edge = ends[firstLeadingBit(starts)];
  var left = count;
  loop {
    while left > 0u && edge == begins[left - 1u] {
      left--;
      suffixes[left] = total;
      if left > 0u && ((starts >> left) & 1u) != 0u {
        total = identity();
        edge = ends[firstLeadingBit(starts & ((1u << left) - 1u))];
      }
    }
    if left == 0u { break; }
    let level = level_at(edge, edge - begins[left - 1u]);
    edge -= 1u << (2u * level);
    total = combine(total_of(level, edge >> (2u * level)), total);
  }

  for (var k = 0u; k < count; k++) {
    let end = ends[k];
    if ((starts >> k) & 1u) != 0u {
      total = identity();
      edge = end;
    }
    while edge < end {
      let level = level_at(edge, end - edge);
      total = combine(total, total_of(level, edge >> (2u * level)));
      edge += 1u << (2u * level);
    }
    emit(first + k, end - begins[k], combine(suffixes[k], total));
  }
}
