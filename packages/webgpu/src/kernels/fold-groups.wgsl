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
var<private> row: u32;

// The inclusive scan among `peers`, for all sets of peers at once. It has as many rounds as the largest set needs.
fn scan_peers(own: State, peers: vec4u) -> State {
  var state = own;
  var source = last_lane(peers & lanes_below(lane));
  let rounds = LANE_BITS;
  for (var round = 0u; round < rounds; round++) {
    if !subgroupAny(source >= 0) { break; }
    let left = shuffle(state, u32(source) % lanes());
    let further = subgroupShuffle(source, u32(source) % lanes());
    state = choose(source >= 0, combine(left, state), state);
    source = select(source, further, source >= 0);
  }
  return state;
}

// Moves a slot's state to `tables`, after what that holds of it.
fn move_out(group: u32, state: State) {
  var whole = state;
  if CHAINED && combines[group] >= MOVED { whole = combine(read_tables(row + group), state); }
  write_tables(row + group, whole);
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
  row = stretch * args.group_count;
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
      if group >= args.group_count && group != 0xffffffffu { stray = max(stray, ~position); }
      let peers = peers_of(min(group, args.group_count));
      let state = scan_peers(lift(items[k], position, position), peers);
      let adds = group < args.group_count && last_lane(peers) == i32(lane);
      for (var turn = 0u; turn < TURNS; turn++) {
        if adds && thread / lanes() == turn { add_to(group, state); }
        workgroupBarrier();
      }
    }
    // No slot is moved twice in a batch.
    if CHAINED { storageBarrier(); }
  }
  if stray != 0u && stray > load_strays(0u) { max_strays(0u, stray); }
  for (var slot = 0u; slot < slots; slot++) { move_out(slot * THREADS + thread, states[slot * THREADS + thread]); }
}
