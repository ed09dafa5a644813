// Sorts a tile in registers by one byte of its ranks, stably. Each team of threads holds `rows` rows of neighbours, up
// to ITEMS. Places past the tile's `count` items have the last digit, so they stay at the end.
// Needs: teams-ballot.wgsl or teams-mask.wgsl, workgroup_scan, TEAM_PAIRS, OWNED, CLEARED, WORDS, rank_of, load_key,
// numbers_items, load_value.

// How many of each digit a team has, and later where they start. Two teams share a word.
var<workgroup> counters: array<atomic<u32>, TEAM_PAIRS * RADIX>;
// Items change places through here, a word at a time.
var<workgroup> plane: array<u32, THREADS * ITEMS>;

// The value first if there is one, then the key.
var<private> held: array<array<u32, ITEMS>, WORDS>;
var<private> places: array<u32, ITEMS>;
// For the digits from `OWNED * thread` on: where each starts in the sorted tile, and how many items have it.
var<private> own_digits: array<Span, OWNED>;

fn owns_digits() -> bool { return THREADS <= RADIX || thread < RADIX; }
fn counter_of(digit: u32) -> u32 { return thread / team_size() / 2u * RADIX + digit; }
fn counter_shift() -> u32 { return thread / team_size() % 2u * 16u; }

fn place_of(row: u32, rows: u32) -> u32 {
  return thread / team_size() * team_size() * rows + thread % team_size() + row * team_size();
}

fn held_key(row: u32) -> vec2u { return vec2u(held[u32(CARRIES)][row], select(0u, held[WORDS - 1u][row], WIDE)); }
fn held_value(row: u32) -> u32 { return held[0][row]; }

// `index` is that of the item at `first`. WGSL makes a load past the end safe.
fn load_tile(first: u32, rows: u32, index: u32) {
  for (var k = 0u; k < ITEMS; k++) {
    if k < rows {
      let key = load_key(first + place_of(k, rows));
      held[0][k] = index + place_of(k, rows);
      held[WORDS - 1u][k] = key.y;
      held[u32(CARRIES)][k] = key.x;
    }
  }
  if !CARRIES || numbers_items() { return; }
  for (var k = 0u; k < ITEMS; k++) { if k < rows { held[0][k] = load_value(first + place_of(k, rows)); } }
}

// Turns the counts into starts.
fn scan_counters() {
  var total = 0u;
  if owns_digits() {
    for (var i = 0u; i < OWNED; i++) {
      var both = 0u;
      for (var pair = 0u; pair < TEAM_PAIRS; pair++) { both += atomicLoad(&counters[pair * RADIX + OWNED * thread + i]); }
      own_digits[i].length = (both & 0xffffu) + (both >> 16u);
      total += own_digits[i].length;
    }
  }
  var next = workgroup_scan(State(total)).before.s0;
  if !owns_digits() { return; }
  for (var i = 0u; i < OWNED; i++) {
    own_digits[i].first = next;
    for (var pair = 0u; pair < TEAM_PAIRS; pair++) {
      let both = atomicLoad(&counters[pair * RADIX + OWNED * thread + i]);
      atomicStore(&counters[pair * RADIX + OWNED * thread + i], next * 0x10001u + (both << 16u));
      next += (both & 0xffffu) + (both >> 16u);
    }
  }
}

// Finds the place of each item, and sets `own_digits`.
fn rank_tile(byte: u32, count: u32, rows: u32) {
  workgroupBarrier();
  for (var k = 0u; k < ITEMS; k++) {
    if k < rows {
      let digit = select(RADIX - 1u, digit_of(rank_of(held_key(k)), byte), k * team_size() < less(count, place_of(0u, rows)));
      places[k] = (counter_of(digit) << 16u) + count_in_team(digit);
    }
  }
  workgroupBarrier();
  scan_counters();
  workgroupBarrier();
  for (var k = 0u; k < ITEMS; k++) {
    if k < rows { places[k] = ((atomicLoad(&counters[places[k] >> 16u]) >> counter_shift()) + places[k]) & 0xffffu; }
  }
}

// Moves the items to their places, and leaves the counters at 0 for the next tile.
fn move_tile(rows: u32) {
  for (var word = 0u; word < WORDS; word++) {
    if word > 0u { workgroupBarrier(); }
    for (var k = 0u; k < ITEMS; k++) { if k < rows { plane[places[k]] = held[word][k]; } }
    workgroupBarrier();
    for (var k = 0u; k < ITEMS; k++) { if k < rows { held[word][k] = plane[place_of(k, rows)]; } }
  }
  for (var k = 0u; k < CLEARED; k++) { atomicStore(&counters[k * THREADS + thread], 0u); }
}
