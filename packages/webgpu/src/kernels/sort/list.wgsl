// Begins a sort of segments: lists them by the kernel that their length calls for, and copies the items outside them.
// Lists 0 and 1 are for the two sizes of workgroup, and list 2 has the chunks of longer segments. The order of a list
// follows timing, but no result follows that order.
// Needs: segments.wgsl, load_key, store_key, numbers_items, load_value, store_value.

fn copy_outside(first: u32, end: u32, own: u32) {
  let rounds = divide_up(less(less(end, first), own), args.groups * THREADS);
  for (var round = 0u; round < rounds; round++) {
    let position = first + own + round * args.groups * THREADS;
    let key = load_key(position);
    store_value(position, select(load_value(position), 0xffffffffu, numbers_items()));
    store_key(position, key);
  }
}

// Takes `count` entries of `words` words each in the list from `start` to `end`. Gives the first one's number.
fn claim(list: u32, count: u32, words: u32, start: u32, end: u32) -> u32 {
  let first = add_lists(1u + list, count);
  return select(0xffffffffu, first, count <= less((end - start) / words, first));
}

fn list_segment(segment: u32) {
  if load_offsets(segment + 1u) < load_offsets(segment) { store_lists(0u, 1u); }
  let length = span_of(segment).length;
  if length <= args.tiny { return; }
  if length <= args.longest1 {
    let list = u32(length > args.longest0);
    let start = select(args.start0, args.start1, list == 1u);
    let place = claim(list, 1u, 1u, start, select(args.start1, args.start2, list == 1u));
    if place != 0xffffffffu { store_lists(start + place, segment); }
    return;
  }
  let chunks = divide_up(length, args.chunk_items);
  let first = claim(2u, chunks, 2u, args.start2, args.start3);
  if first == 0xffffffffu { return; }
  for (var chunk = 0u; chunk < chunks; chunk++) {
    store_lists(args.start2 + 2u * (first + chunk), segment);
    store_lists(args.start2 + 2u * (first + chunk) + 1u, first);
  }
}

fn run(group: u32) {
  let own = group * THREADS + thread;
  copy_outside(0u, min(load_offsets(0u), args.length), own);
  copy_outside(load_offsets(args.spans), args.length, own);
  let rounds = divide_up(less(args.spans, own), args.groups * THREADS);
  for (var round = 0u; round < rounds; round++) { list_segment(own + round * args.groups * THREADS); }
}
