// Small 2-D windows. A thread works out ROWS results down a column. It folds each of the LINES that they cover once,
// and windows that overlap share those folds: a window starts STEP lines after the one above it.
// Where narrow items lie PACK to a word, it takes a whole word of channels, so it needs no atomics to store them.
// Needs: workgroup.wgsl, TAPS_X, TAPS_Y, SIGNED, PACKS_RESULTS, load_item, lift, finish, store_result, emit.

const BITS = 32u / PACK;
alias Pack = array<State, PACK>;

// An absent item loads some other, so that the loads of a loop can all be in flight together.
fn fetch_pack(present: bool, word: u32, index: u32) -> Pack {
  let loaded = load_item(word);
  var states: Pack;
  for (var c = 0u; c < PACK; c++) {
    var item = loaded;
    for (var w = 0u; w < ITEM_WORDS; w++) {
      item[w] = select(extractBits(item[w], c * BITS, BITS), u32(extractBits(i32(item[w]), c * BITS, BITS)), SIGNED);
    }
    states[c] = choose(present, lift(item, word * PACK + c, index), identity());
  }
  return states;
}

fn combine_packs(left: Pack, right: Pack) -> Pack {
  var states: Pack;
  for (var c = 0u; c < PACK; c++) { states[c] = combine(left[c], right[c]); }
  return states;
}

fn emit_pack(word: u32, index: u32, states: Pack) {
  var packed: Words;
  for (var c = 0u; c < PACK; c++) {
    let result = finish(states[c], index, true);
    if !PACKS_RESULTS { store_result(word * PACK + c, result); }
    for (var w = 0u; w < RESULT_WORDS; w++) { packed[w] |= (result[w] & (~0u >> (32u - BITS))) << (c * BITS); }
  }
  if PACKS_RESULTS { store_result(word, packed); }
}

// Padding wraps around to more than any length.
fn fold_line(origin: u32, first_x: u32, y: u32) -> Pack {
  let start = origin + min(y, args.length_y - 1u) * args.length_x * inner();
  var total: Pack;
  for (var j = 0u; j < TAPS_X; j++) {
    let x = first_x + j * args.dilation_x;
    let next = fetch_pack(x < args.length_x, start + min(x, args.length_x - 1u) * inner(), y * args.length_x + x);
    if j == 0u { total = next; } else { total = combine_packs(total, next); }
  }
  for (var c = 0u; c < PACK; c++) { total[c] = choose(y < args.length_y, total[c], identity()); }
  return total;
}

fn inner() -> u32 { return select(1u, args.inner, STRIDED); }

fn run(group: u32) {
  let job = group * THREADS + thread;
  if job >= args.jobs { return; }
  let channel = job % inner();
  let x = job / inner() % args.results_x;
  let strip = job / inner() / args.results_x;
  let plane = strip / args.strips;
  let y = strip % args.strips * ROWS;
  let origin = plane * args.length_y * args.length_x * inner() + channel;

  var results: array<Pack, ROWS>;
  for (var i = 0u; i < LINES; i++) {
    let down = (y + i / STEP) * args.stride_y + i % STEP * args.dilation_y;
    let line = fold_line(origin, x * args.stride_x - args.before_x, down - args.before_y);
    for (var k = 0u; k < ROWS; k++) {
      if i == k * STEP { results[k] = line; } else if (i > k * STEP) & (TAPS_Y + k * STEP > i) { results[k] = combine_packs(results[k], line); }
    }
  }
  for (var k = 0u; k < ROWS; k++) {
    let word = ((plane * args.results_y + y + k) * args.results_x + x) * inner() + channel;
    if y + k < args.results_y { emit_pack(word, x, results[k]); }
  }
}
