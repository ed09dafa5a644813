// Sorts each tile of a chunk by one digit, so that it is written in runs, and writes it where the scanned counts say.
// Needs: chunks.wgsl, tile.wgsl, load_counts, store_key, store_value.

// What to add to a place in the sorted tile, by digit.
var<workgroup> shifts: array<u32, RADIX>;
// Where the chunk's next item goes, for each of the thread's own digits.
var<private> targets: array<u32, OWNED>;

// Sets `targets`, and says whether all items of the span have one digit.
fn find_targets(number: u32, chunk: Chunk) -> bool {
  var total = 0u;
  var whole = false;
  if owns_digits() {
    for (var i = 0u; i < OWNED; i++) {
      let digit = OWNED * thread + i;
      let earlier_spans = load_counts(cell_of(digit, chunk.siblings.first));
      let in_span = load_counts(cell_of(digit, chunk.siblings.first + chunk.siblings.length)) - earlier_spans;
      targets[i] = chunk.span.first + total + load_counts(cell_of(digit, number)) - earlier_spans;
      total += in_span;
      whole |= in_span == chunk.span.length;
    }
  }
  // Spans have fewer than 2^31 items, which leaves the top bit of the sum for that answer.
  let scanned = workgroup_scan(State(total + (u32(whole) << 31u)));
  for (var i = 0u; i < OWNED; i++) { targets[i] += scanned.before.s0 & 0x7fffffffu; }
  return agreed(vec4u(scanned.total.s0)).x >> 31u == 1u;
}

fn store_held(row: u32, position: u32) {
  store_key(position, held_key(row));
  store_value(position, held_value(row));
}

fn run(group: u32) {
  for (var number = group; ; number += args.groups) {
    let chunk = chunk_of(number);
    if chunk.items.length == 0u { return; }
    load_tile(chunk.items.first, ITEMS, chunk.items.first - chunk.span.first);
    let in_order = find_targets(number, chunk);
    let tiles = divide_up(chunk.items.length, THREADS * ITEMS);
    for (var tile = 0u; tile < tiles; tile++) {
      let first = chunk.items.first + tile * THREADS * ITEMS;
      let count = min(chunk.items.length - tile * THREADS * ITEMS, THREADS * ITEMS);
      if tile > 0u { load_tile(first, ITEMS, first - chunk.span.first); }
      if in_order {
        for (var k = 0u; k < ITEMS; k++) { places[k] = first + place_of(k, ITEMS); }
      } else {
        rank_tile(args.byte, count, ITEMS);
        for (var i = 0u; i < OWNED; i++) {
          if owns_digits() { shifts[OWNED * thread + i] = targets[i] - own_digits[i].first; }
          targets[i] += own_digits[i].length;
        }
        move_tile(ITEMS);
        for (var k = 0u; k < ITEMS; k++) { places[k] = place_of(k, ITEMS) + shifts[digit_of(rank_of(held_key(k)), args.byte)]; }
      }
      if count == THREADS * ITEMS {
        for (var k = 0u; k < ITEMS; k++) { store_held(k, places[k]); }
      } else {
        for (var k = 0u; k < ITEMS; k++) { if place_of(k, ITEMS) < count { store_held(k, places[k]); } }
      }
    }
  }
}
