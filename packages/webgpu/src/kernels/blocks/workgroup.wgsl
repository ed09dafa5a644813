// Scans across a workgroup, in the order of the thread numbers. All its threads call them together.
// They are steady: an identity repeats the value before it, and a sum never moves against the sign of a value.
// Needs: subgroups.wgsl or no-subgroups.wgsl; TOTALS, STEADY, LANE_BITS; and State with identity, merge, append,
// choose, grouped, shuffle, is_cut, with_cut, Part and pin, from codegen/state.ts.

// `before` leaves out the caller's own value, and `through` ends with it.
struct Scanned { before: State, total: State, through: State }

const SUBGROUPS = THREADS / MIN_LANES;
var<workgroup> totals: array<State, TOTALS>;

// `far` is what a scan has passed and `near` what it meets next. Nothing gets past a cut between segments.
fn join(far: State, near: State, backward: bool) -> State {
  let merged = merge(choose(backward, near, far), choose(backward, far, near));
  return choose(is_cut(near), near, with_cut(merged, is_cut(far)));
}

fn combine(left: State, right: State) -> State { return join(left, right, false); }

// A link in a chain of combines, which in a STEADY scan the compiler must not regroup.
fn extend(left: State, right: State) -> State {
  if STEADY { return grouped(combine(left, right)); }
  return combine(left, right);
}

// The same where the right one is a single item.
fn extend_by_item(left: State, item: State) -> State {
  let both = choose(is_cut(item), item, with_cut(append(left, item), is_cut(left)));
  if STEADY { return grouped(both); }
  return both;
}

// The running value at a place in a part, from the part's own scan. The level above groups floats in another way, so
// a STEADY scan pins the value to where that level says the part ends.
fn within(part: Part, own: State, backward: bool) -> State {
  let value = join(part.start, own, backward);
  if STEADY { return pin(value, own, part); }
  return value;
}

// A place among `count`, in the direction of the scan.
fn mirror(place: u32, count: u32, backward: bool) -> u32 { return select(place, count - 1u - place, backward); }

// Sklansky's network by shuffles, in which all places share one tree: inclusive, and right in the first `count` places
// of a whole subgroup.
fn scan_lanes(value: State, count: u32, backward: bool) -> State {
  let place = mirror(lane, lanes(), backward);
  var result = value;
  for (var bit = 0u; bit < LANE_BITS; bit++) {
    let half = 1u << bit;
    if half < count {
      let far = shuffle(result, mirror((place & ~half) | (half - 1u), lanes(), backward));
      result = choose((place & half) != 0u, join(far, result, backward), result);
    }
  }
  return result;
}

// The same network in workgroup memory, over totals that lie `stride` apart. No round writes what it reads.
fn scan_totals(count: u32, stride: u32, backward: bool) {
  let rounds = 32u - countLeadingZeros(count / stride - 1u);
  for (var round = 0u; round < rounds; round++) {
    let half = stride << round;
    if (thread & half) != 0u && thread < count {
      totals[thread] = join(totals[(thread & ~half) | (half - stride)], totals[thread], backward);
    }
    workgroupBarrier();
  }
}

// Scans one value a subgroup, which its last lane gives.
fn scan_subgroups(value: State, backward: bool) -> Scanned {
  let count = THREADS / lanes();
  let subgroup = mirror(thread / lanes(), count, backward);
  let place = mirror(lane, lanes(), backward);
  workgroupBarrier();
  if place == lanes() - 1u { totals[subgroup] = value; }
  workgroupBarrier();

  // Each subgroup scans them for itself if they fit one, which needs no more barriers.
  let previous = max(subgroup, 1u) - 1u;
  var result: Scanned;
  if SUBGROUPS <= MIN_LANES {
    let scanned = scan_lanes(totals[place % SUBGROUPS], SUBGROUPS, backward);
    result.before = shuffle(scanned, mirror(previous, lanes(), backward));
    result.through = shuffle(scanned, mirror(subgroup, lanes(), backward));
    result.total = shuffle(scanned, mirror(count - 1u, lanes(), backward));
  } else {
    scan_totals(SUBGROUPS, 1u, backward);
    result = Scanned(totals[previous], totals[count - 1u], totals[subgroup]);
  }
  result.before = choose(subgroup > 0u, result.before, identity());
  return result;
}

fn scan_threads(value: State, backward: bool) -> Scanned {
  if MAX_LANES == 1u { return scan_subgroups(value, backward); }
  let place = mirror(lane, lanes(), backward);
  let through = scan_lanes(value, lanes(), backward);
  let before = choose(place > 0u, shuffle(through, mirror((place - 1u) % lanes(), lanes(), backward)), identity());
  let total = shuffle(through, mirror(lanes() - 1u, lanes(), backward));
  if SUBGROUPS == 1u { return Scanned(before, total, through); }

  let around = scan_subgroups(through, backward);
  let part = Part(around.before, around.through, total);
  return Scanned(within(part, before, backward), around.total, within(part, through, backward));
}
