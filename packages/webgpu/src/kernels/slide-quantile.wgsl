// Quantiles of sliding windows, by a wavelet matrix that is never stored. A workgroup takes a tile of one line. For each
// bit of the keys, from the top, it moves those that have a 0 before the others, stably. The keys of a window that agree
// in the bits so far are then still neighbours, so each result follows its range into the half that holds its place.
// Needs: workgroup_scan, ITEMS (odd, so that threads meet in no bank), HAS_GAPS, SPREADS_NAN, result_limit, and all of
// `quantileCode`.

const TILE = THREADS * ITEMS;

var<workgroup> ranks: array<Rank, TILE>;
// For each place, and for the end: how many items before it passed the last test.
var<workgroup> passed_before: array<u32, TILE + 1u>;

// A range has its first place in the low half of the word, and its end in the high half.
fn length_of(range: u32) -> u32 { return (range >> 16u) - (range & 0xffffu); }

// Where the items of a range that passed are among all that did.
fn passed(range: u32) -> u32 { return passed_before[range & 0xffffu] | (passed_before[range >> 16u] << 16u); }

// The key at `place` in the sorted order of a range.
struct Search { range: u32, place: u32 }

fn narrowed(search: Search, all_zeros: u32) -> Search {
  let zeros = passed(search.range);
  let is_zero = search.place < length_of(zeros);
  let ones = search.range - zeros + all_zeros * 0x10001u;
  return Search(select(ones, zeros, is_zero), search.place - select(length_of(zeros), 0u, is_zero));
}

fn found(search: Search) -> Rank { return ranks[min(search.range & 0xffffu, TILE - 1u)]; }

// Fills `passed_before` from a bit for each of the thread's ITEMS neighbours. It begins with a barrier, and needs one
// after it. Gives how many pass in earlier threads, and in all.
fn count_passing(passing: u32) -> vec2u {
  if SUBGROUPS == 1u { workgroupBarrier(); }
  let scanned = workgroup_scan(State(countOneBits(passing)));
  var before = scanned.before.s0;
  for (var k = 0u; k < ITEMS; k++) {
    passed_before[thread * ITEMS + k] = before;
    before += (passing >> k) & 1u;
  }
  if thread == THREADS - 1u { passed_before[TILE] = before; }
  return vec2u(scanned.before.s0, scanned.total.s0);
}

fn run(group: u32) {
  let line = group / args.tiles;
  let first_result = group % args.tiles * args.tile_results;
  let results = min(less(min(args.results, result_limit()), first_result), args.tile_results);
  // The tile starts `lead` places before its first item that exists, which has the index `start`.
  let lead = less(args.before, first_result * args.stride);
  let start = less(first_result * args.stride, args.before);
  let existing = min(vec2u(lead, lead + min(less(item_limit(args.length), start), TILE)), vec2u(TILE));

  // Places outside the line are in no range. They repeat an item, and so make no more bits vary.
  var keys: array<vec2u, ITEMS>;
  var present = 0u;
  var nans = 0u;
  for (var k = 0u; k < ITEMS; k++) {
    let index = min(start + less(thread * ITEMS + k, lead), args.length - 1u);
    let item = keyed(line * args.length + index, index);
    keys[k] = item.xy;
    present |= item.z << k;
    nans |= u32((item.y > GREATEST_KEY.y) | ((item.y == GREATEST_KEY.y) & (item.x > GREATEST_KEY.x))) << k;
  }

  // A thread's results lie THREADS apart.
  var lows: array<Search, ITEMS>;
  var highs: array<Search, ITEMS>;
  var counts: array<u32, ITEMS>;
  var interpolates = false;
  if HAS_GAPS { count_passing(present); workgroupBarrier(); }
  for (var k = 0u; k < ITEMS; k++) {
    let begin = min(thread + k * THREADS, less(results, 1u)) * args.stride;
    let ends = clamp(vec2u(begin, begin + args.size), existing.xx, existing.yy);
    let range = ends.x | (ends.y << 16u);
    counts[k] = length_of(range);
    if HAS_GAPS { counts[k] = length_of(passed(range)); }
    let places = places_among(counts[k]);
    lows[k] = Search(range, places.x);
    highs[k] = Search(range, places.y);
    interpolates |= places.x != places.y;
  }
  var spoiled = 0u;
  if SPREADS_NAN {
    count_passing(nans);
    workgroupBarrier();
    for (var k = 0u; k < ITEMS; k++) { spoiled |= u32(length_of(passed(lows[k].range)) > 0u) << k; }
  }

  let bits = args.bits;
  for (var level = 0u; level < bits; level++) {
    let bit = bits - 1u - level;
    let mask = select(vec2u(1u << bit, 0u), vec2u(0u, 1u << bit), bit >= 32u);
    var zeros = 0u;
    for (var k = 0u; k < ITEMS; k++) { zeros |= u32(all(narrow(keys[k] & mask) == Rank())) << k; }
    let counted = count_passing(zeros);
    var before = counted.x;
    for (var k = 0u; k < ITEMS; k++) {
      let is_zero = (zeros >> k) & 1u;
      ranks[select(counted.y + thread * ITEMS + k - before, before, is_zero == 1u)] = narrow(keys[k]);
      before += is_zero;
    }
    workgroupBarrier();
    if counted.y > 0u && counted.y < TILE {
      for (var k = 0u; k < ITEMS; k++) { keys[k] = widen(ranks[thread * ITEMS + k]); }
      for (var k = 0u; k < ITEMS; k++) { lows[k] = narrowed(lows[k], counted.y); }
      if interpolates { for (var k = 0u; k < ITEMS; k++) { highs[k] = narrowed(highs[k], counted.y); } }
    }
  }

  for (var k = 0u; k < ITEMS; k++) {
    let result = first_result + thread + k * THREADS;
    if thread + k * THREADS < results {
      let high = select(found(lows[k]), found(highs[k]), interpolates);
      store_quantile(line * args.results + result, result, counts[k], found(lows[k]), high, (spoiled >> k) & 1u);
    }
  }
}
