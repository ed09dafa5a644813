// Items go to the places that they name. A thread takes `args.batches` of ITEMS, and loads each before it uses any of it.
// Needs: send, which drops places from `args.capacity` on, and after_sending, from one of scatter-*.wgsl;
// ITEMS, item, fault_of.

fn run(group: u32) {
  let first = group * THREADS * ITEMS * args.batches;
  let length = less(item_limit(args.length), first);
  let batches = min(divide_up(length, THREADS * ITEMS), args.batches);
  for (var batch = 0u; batch < batches; batch++) {
    let start = batch * THREADS * ITEMS + thread;
    // WGSL makes a load past the end safe.
    var items: array<Values, ITEMS>;
    for (var k = 0u; k < ITEMS; k++) {
      let position = first + start + k * THREADS;
      items[k] = item(position, position, 0u);
    }
    for (var k = 0u; k < ITEMS; k++) {
      let exists = k * THREADS < less(length, start);
      raise(select(0u, fault_of(items[k]), exists));
      send(first + start + k * THREADS, select(0xffffffffu, items[k].v0, exists), items[k]);
    }
  }
  after_sending();
}
