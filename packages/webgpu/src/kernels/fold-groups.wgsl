// Folds unsorted items into a table with a state for each group. A small workgroup has a stretch of the items and a
// table of its own, which becomes one row of `tables`. It takes neighbours a thread each, and those of one group are
// combined in thread order, so the items of a group stay in order and timing decides nothing.
// Needs: agreed.wgsl, peers.wgsl, ITEMS, SLOTS, CHAINED, TURNS (the most subgroups), group_of, load_item, lift,
// read_tables, write_tables, max_strays.

// If CHAINED, a slot counts its combines, and is moved to `tables` after `args.chain` of them. From then on
// its count has this bit set.
const MOVED = 0x10000u;

var<workgroup> states: array<State, SLOTS>;
var<workgroup> combines: array<u32, select(1u, SLOTS, CHAINED)>;
var<private> table_start: u32;

// An item among those of its row. `source` is the lane of the nearest earlier peer that `state` lacks, or -1.
struct Member { state: State, group: u32, source: i32, is_last: bool }

var<private> rows: array<Member, ITEMS>;

// The inclusive scan among the peers of each row, by pointer jumping. It has as many rounds as the largest set needs.
fn scan_peers() {
  let rounds = LANE_BITS;
  for (var round = 0u; round < rounds; round++) {
    var all_sources = -1;
    for (var k = 0u; k < ITEMS; k++) { all_sources &= rows[k].source; }
    if subgroupAll(all_sources < 0) { break; }
    for (var k = 0u; k < ITEMS; k++) {
      let source = rows[k].source;
      let left = shuffle(rows[k].state, u32(source) % lanes());
      let further = subgroupShuffle(source, u32(source) % lanes());
      rows[k].state = choose(source >= 0, combine(left, rows[k].state), rows[k].state);
      rows[k].source = select(source, further, source >= 0);
    }
  }
}

// Moves a slot's state to `tables`, after what that holds of it.
fn move_out(group: u32, state: State) {
  var whole = state;
  if CHAINED && combines[group] >= MOVED { whole = combine(read_tables(table_start + group), state); }
  write_tables(table_start + group, whole);
}

fn add_to(group: u32, later: State) {
  var state = combine(states[group], later);
  if CHAINED {
    var count = combines[group] + 1u;
    if count % MOVED == args.chain {
      move_out(group, state);
      state = identity();
      count = MOVED;
    }
    combines[group] = count;
  }
  states[group] = state;
}

fn run(stretch: u32) {
  table_start = stretch * args.group_count;
  let slots = divide_up(less(args.group_count, thread), THREADS);
  for (var slot = 0u; slot < slots; slot++) { states[slot * THREADS + thread] = identity(); }
  let begin = stretch * args.stretch;
  let count = agreed(vec4u(min(less(item_limit(args.length), begin), args.stretch))).x;

  var stray = 0u;
  let batches = divide_up(count, THREADS * ITEMS);
  for (var batch = 0u; batch < batches; batch++) {
    let own = batch * THREADS * ITEMS + thread;
    var items: array<Words, ITEMS>;
    for (var k = 0u; k < ITEMS; k++) { items[k] = load_item(begin + min(own + k * THREADS, count - 1u)); }
    for (var k = 0u; k < ITEMS; k++) {
      let position = begin + own + k * THREADS;
      let group = select(0xffffffffu, group_of(items[k]), own + k * THREADS < count);
      stray = max(stray, select(0u, ~position, group + 1u > args.group_count));
      let peers = peers_of(min(group, args.group_count));
      let source = last_lane(peers & lanes_below(lane));
      rows[k] = Member(lift(items[k], position, position), group, source, last_lane(peers) == i32(lane));
    }
    scan_peers();
    for (var k = 0u; k < ITEMS; k++) {
      let adds = rows[k].is_last & (rows[k].group < args.group_count);
      for (var turn = 0u; turn < TURNS; turn++) {
        if adds & (TURNS == 1u || thread / lanes() == turn) { add_to(rows[k].group, rows[k].state); }
        workgroupBarrier();
      }
    }
    // No slot is moved twice in a batch.
    if CHAINED { storageBarrier(); }
  }
  if stray != 0u && stray > load_strays(0u) { max_strays(0u, stray); }
  for (var slot = 0u; slot < slots; slot++) { move_out(slot * THREADS + thread, states[slot * THREADS + thread]); }
}
