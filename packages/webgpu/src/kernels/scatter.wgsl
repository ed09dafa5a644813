// Items go to the places that they name. A thread takes `args.batches` of ITEMS, and loads each before it uses any of it.

fn run(group: u32) {
  let first = group * THREADS * ITEMS * args.batches;
  let length = less(item_limit(args.length), first);
  let batches = min(divide_up(length, THREADS * ITEMS), args.batches);
  for (var batch = 0u; batch < batches; batch++) {
    let start = batch * THREADS * ITEMS + thread;
    var items: array<Values, ITEMS>;
    for (var k = 0u; k < ITEMS; k++) {
      let position = first + min(start + k * THREADS, length - 1u);
      items[k] = item(position, position, 0u);
    }
    for (var k = 0u; k < ITEMS; k++) {
      raise(fault_of(items[k]));
      let offset = start + k * THREADS;
      if (offset < length) & (items[k].v0 < args.capacity) { send(first + offset, items[k].v0, items[k]); }
    }
  }
  after_sending();
}
