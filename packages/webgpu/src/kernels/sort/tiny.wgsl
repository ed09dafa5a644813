// Sorts spans of up to `args.tiny` items, and passes over longer ones. A workgroup takes a span for each thread, a few
// at a time. Each item has a thread, which finds its place by counting the items that go before it.
// Needs: lines.wgsl or segments.wgsl, ITEMS (at most 4), Rank, narrow, widen, rank_of,
// load_key, store_key, load_value, store_value.

const FOUR = 4u;

var<workgroup> spans: array<Span, THREADS>;
var<workgroup> longest: atomic<u32>;
var<workgroup> ranks: array<Rank, THREADS * ITEMS>;

fn goes_before(other: vec2u, other_index: u32, own: vec2u, index: u32) -> u32 {
  let by_low = (other.x < own.x) | ((other.x == own.x) & (other_index < index));
  return u32((other.y < own.y) | ((other.y == own.y) & by_low));
}

fn run(group: u32) {
  var own = Span();
  if group * THREADS + thread < args.spans { own = span_of(group * THREADS + thread); }
  own.length = select(0u, own.length, own.length <= args.tiny);
  spans[thread] = own;
  atomicMax(&longest, own.length);
  workgroupBarrier();
  let most = agreed(vec4u(atomicLoad(&longest))).x;
  if most == 0u { return; }

  // Each span gets `width` threads. Those past its end hold the greatest rank, and so go before no item.
  let width_bits = 32u - countLeadingZeros(max(most, 4u) - 1u);
  let width = 1u << width_bits;
  let index = thread % width;
  let rounds = width / ITEMS;
  let fours = divide_up(most, 4u);
  for (var round = 0u; round < rounds; round++) {
    var taken: array<Span, ITEMS>;
    var keys: array<vec2u, ITEMS>;
    var values: array<u32, ITEMS>;
    var places: array<u32, ITEMS>;
    for (var k = 0u; k < ITEMS; k++) {
      taken[k] = spans[((round * ITEMS + k) * THREADS + thread) >> width_bits];
      let position = select(0u, taken[k].first + index, index < taken[k].length);
      keys[k] = load_key(position);
      values[k] = load_value(position, index);
      places[k] = 0u;
    }
    for (var k = 0u; k < ITEMS; k++) {
      ranks[k * THREADS + thread] = narrow(select(~vec2u(), rank_of(keys[k]), index < taken[k].length));
    }
    storageBarrier();
    workgroupBarrier();
    for (var four = 0u; four < fours; four++) {
      for (var k = 0u; k < ITEMS; k++) {
        for (var i = 0u; i < FOUR; i++) {
          let other = 4u * four + i;
          places[k] += goes_before(widen(ranks[k * THREADS + thread - index + other]), other, rank_of(keys[k]), index);
        }
      }
    }
    workgroupBarrier();
    for (var k = 0u; k < ITEMS; k++) {
      if index < taken[k].length {
        store_key(taken[k].first + places[k], keys[k]);
        store_value(taken[k].first + places[k], values[k]);
      }
    }
  }
}
