// What precedes a tile, in a single pass over a fixed tree. Each tile publishes its total, the last of each RADIX
// tiles their total, and so on upward. One subgroup reads each level, so the grouping never depends on timing.
// Needs: workgroup.wgsl on subgroups of one size; total_of and after_total from scan-tile.wgsl, lane-tile.wgsl or
// select.wgsl; LEVELS, and the atomic column tree.

const RADIX = MIN_LANES;
const NONE = 0xffffffffu;
// Atomics are relaxed, so each half of a word carries its own flag.
const READY = 0x10000u;

// For each set bit of the tile's number, the total of that many tiles before it, and for the others the identity.
var<workgroup> carries: array<array<State, LANE_BITS>, LEVELS>;
var<workgroup> stalled: array<u32, LEVELS>;

fn address(level: u32, entry: u32) -> u32 {
  return (2u * args.groups - ((2u * args.groups) >> level) + entry) * 2u * STATE_WORDS;
}

fn publish(level: u32, entry: u32, value: State) {
  let words = to_words(value);
  for (var w = 0u; w < STATE_WORDS; w++) {
    store_tree(address(level, entry) + 2u * w, READY | (words[w] & 0xffffu));
    store_tree(address(level, entry) + 2u * w + 1u, READY | (words[w] >> 16u));
  }
}

// Gives `lane` after a while. Those who read an entry too soon hold up its writer, and WGSL has no way to sleep.
fn lane_after_pause() -> u32 {
  var same = lane;
  for (var round = 0u; round < args.pause; round++) { same = subgroupShuffle(same, same ^ args.zero); }
  return same;
}

// Folds the entries of one level that precede the tile in its group, and publishes the group's total if the tile
// ends it. Gives the first tile that owes an entry after `patience` tries, or NONE.
fn read_level(level: u32, tile: u32, total: State, patience: u32) -> u32 {
  let shift = level * LANE_BITS;
  let digit = (tile >> shift) % RADIX;
  let entry = (tile >> shift) - digit + lane_after_pause();
  let closes = ((tile + 1u) & ((RADIX << shift) - 1u)) == 0u;

  var value = total;
  var waiting = lane < digit || (closes && level > 0u);
  for (var tries = 0u; tries < patience; tries++) {
    if waiting {
      var words: Words;
      var flags = READY;
      for (var w = 0u; w < STATE_WORDS; w++) {
        let low = load_tree(address(level, entry) + 2u * w);
        let high = load_tree(address(level, entry) + 2u * w + 1u);
        words[w] = (low & 0xffffu) | (high << 16u);
        flags &= low & high;
      }
      value = from_words(words);
      waiting = flags == 0u;
    }
    if !subgroupAny(waiting) { break; }
  }

  // The least is found by shuffles, since NVIDIA's compiler can guard a subgroup's minimum with the wrong predicate.
  var owing = select(NONE, ((entry + 1u) << shift) - 1u, waiting);
  // Sklansky's network, in which the tile's own lane meets its carries one by one.
  for (var bit = 0u; bit < LANE_BITS; bit++) {
    let half = 1u << bit;
    owing = min(owing, shuffle_word(owing, lane ^ half));
    let far = shuffle(value, (lane & ~half) | (half - 1u));
    if lane == digit { carries[level][bit] = choose((lane & half) != 0u, far, identity()); }
    value = choose((lane & half) != 0u, extend(far, value), value);
  }
  if closes && owing == NONE && lane == digit { publish(level + 1u, entry / RADIX, value); }
  return owing;
}

// WebGPU promises no progress between workgroups. So when a wait runs out, this workgroup stands in for the tile that
// owes an entry, at the same call sites and hence with the same bits, and then starts again on its own. Each round
// publishes an entry or moves to an earlier tile, so the loop ends without help from any other workgroup.
fn part_of(own: u32) -> Part {
  var tile = own;
  var total: State;
  var patience = args.patience;
  for (var round = 0u; round < NONE; round++) {
    total = total_of(tile);
    if thread == 0u { publish(0u, tile, total); }
    after_total();
    // The broadcast shows the compiler that a subgroup stays together, which makes its shuffles cheaper.
    let level = subgroupBroadcastFirst(thread / RADIX);
    if level < LEVELS {
      let owing = read_level(level, tile, total, patience);
      if lane == 0u { stalled[level] = owing; }
    }

    let owed = workgroupUniformLoad(&stalled);
    var owing = NONE;
    for (var i = 0u; i < LEVELS; i++) { owing = min(owing, owed[i]); }
    if owing == NONE && tile == own { break; }
    tile = min(owing, own);
    patience = 1u;
    storageBarrier();
  }

  // Carries go on from the inside out, so that a tile ends at the very value that the next one starts from.
  var ends = choose(lane == 0u, identity(), total);
  for (var i = 0u; i < LEVELS; i++) {
    for (var bit = 0u; bit < LANE_BITS; bit++) { ends = extend(carries[i][bit], ends); }
  }
  return Part(shuffle(ends, 0u), shuffle(ends, 1u), total);
}
