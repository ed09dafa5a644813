// Scans and reductions across a workgroup, in the order of the thread numbers. All its threads call them together.

// `before` leaves out the caller's own value.
struct Scanned { before: State, total: State }

const SUBGROUPS = THREADS / MIN_LANES;
var<workgroup> totals: array<State, TOTALS>;

// `far` is what a scan has passed and `near` what it meets next. Nothing gets past a cut between segments.
fn join(far: State, near: State, backward: bool) -> State {
  let merged = merge(choose(backward, near, far), choose(backward, far, near));
  return choose(is_cut(near), near, with_cut(merged, is_cut(far)));
}

fn combine(left: State, right: State) -> State { return join(left, right, false); }

// A place among `count`, in the direction of the scan.
fn mirror(place: u32, count: u32, backward: bool) -> u32 { return select(place, count - 1u - place, backward); }

// Kogge-Stone by shuffles: inclusive, and right in the first `count` places of a whole subgroup.
fn scan_lanes(value: State, count: u32, backward: bool) -> State {
  let place = mirror(lane, lanes(), backward);
  var result = value;
  for (var bit = 0u; bit < LANE_BITS; bit++) {
    let distance = 1u << bit;
    if distance < count {
      let far = shuffle(result, mirror((place - distance) % lanes(), lanes(), backward));
      result = choose(place >= distance, join(far, result, backward), result);
    }
  }
  return result;
}

// Kogge-Stone in workgroup memory: inclusive, over totals that lie `stride` apart.
fn scan_totals(count: u32, stride: u32, backward: bool) {
  let rounds = 32u - countLeadingZeros(count / stride - 1u);
  for (var round = 0u; round < rounds; round++) {
    let distance = stride << round;
    let reaches = thread >= distance && thread < count;
    var result: State;
    if reaches { result = join(totals[thread - distance], totals[thread], backward); }
    workgroupBarrier();
    if reaches { totals[thread] = result; }
    workgroupBarrier();
  }
}

fn scan_threads(value: State, backward: bool) -> Scanned {
  let count = THREADS / lanes();
  let subgroup = mirror(thread / lanes(), count, backward);
  let place = mirror(lane, lanes(), backward);

  // Scan each subgroup, and share its total.
  let inclusive = scan_lanes(value, lanes(), backward);
  let within = choose(place > 0u, shuffle(inclusive, mirror((place - 1u) % lanes(), lanes(), backward)), identity());
  if SUBGROUPS == 1u { return Scanned(within, shuffle(inclusive, mirror(lanes() - 1u, lanes(), backward))); }
  workgroupBarrier();
  if place == lanes() - 1u { totals[subgroup] = inclusive; }
  workgroupBarrier();

  // Scan the totals: in each subgroup for itself if they fit one, which needs no more barriers.
  let previous = max(subgroup, 1u) - 1u;
  var result: Scanned;
  if SUBGROUPS <= MIN_LANES {
    let scanned = scan_lanes(totals[place % SUBGROUPS], SUBGROUPS, backward);
    result.before = shuffle(scanned, mirror(previous, lanes(), backward));
    result.total = shuffle(scanned, mirror(count - 1u, lanes(), backward));
  } else {
    scan_totals(SUBGROUPS, 1u, backward);
    result = Scanned(totals[previous], totals[count - 1u]);
  }
  result.before = choose(subgroup > 0u, join(result.before, within, backward), within);
  return result;
}

fn workgroup_scan(value: State) -> Scanned { return scan_threads(value, false); }
fn workgroup_reduce(value: State) -> State { return workgroup_scan(value).total; }
