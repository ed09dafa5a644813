// Sorts spans of up to `args.tiny` items, and passes over longer ones. A workgroup takes a span for each thread, a few
// at a time. Each item has a thread, which finds its place by counting the lower ranks. Items that find the same place
// are ties, and tell each other their indices in a mask.
// Needs: lines.wgsl or segments.wgsl, ITEMS (at most 4), Rank, narrow, widen, rank_of, load_key,
// store_key, numbers_items, load_value, store_value.

const FOUR = 4u;

var<workgroup> spans: array<Span, THREADS>;
var<workgroup> longest: atomic<u32>;
var<workgroup> ranks: array<Rank, THREADS * ITEMS>;
var<workgroup> ties: array<atomic<u32>, THREADS * ITEMS>;

fn is_lower(other: vec2u, own: vec2u) -> bool { return (other.y < own.y) | ((other.y == own.y) & (other.x < own.x)); }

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
  let first_four = (thread - index) / 4u;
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
      values[k] = select(load_value(position), index, numbers_items());
      places[k] = 0u;
    }
    for (var k = 0u; k < ITEMS; k++) {
      ranks[k * THREADS + thread] = narrow(select(~vec2u(), rank_of(keys[k]), index < taken[k].length));
      atomicStore(&ties[k * THREADS + thread], 0u);
    }
    storageBarrier();
    workgroupBarrier();
    for (var four = 0u; four < fours; four++) {
      for (var k = 0u; k < ITEMS; k++) {
        for (var i = 0u; i < FOUR; i++) {
          let other = ranks[k * THREADS + 4u * ((first_four + four) % (THREADS / 4u)) + i];
          places[k] += u32(is_lower(widen(other), rank_of(keys[k])));
        }
      }
    }
    for (var k = 0u; k < ITEMS; k++) {
      if index < taken[k].length { atomicOr(&ties[k * THREADS + thread - index + places[k]], 1u << index); }
    }
    workgroupBarrier();
    for (var k = 0u; k < ITEMS; k++) {
      if index < taken[k].length {
        let earlier = atomicLoad(&ties[k * THREADS + thread - index + places[k]]) & ((1u << index) - 1u);
        let position = taken[k].first + places[k] + countOneBits(earlier);
        store_key(position, keys[k]);
        store_value(position, values[k]);
      }
    }
    workgroupBarrier();
  }
}
