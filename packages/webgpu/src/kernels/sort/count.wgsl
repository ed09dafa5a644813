// Counts the digits of each chunk. Threads share out COPIES copies of each bin, so that few of them meet in one.
// Needs: chunks.wgsl, ITEMS, COPIES, OWNED, rank_of, load_key, store_counts.

var<workgroup> bins: array<atomic<u32>, RADIX * COPIES>;

fn run(group: u32) {
  for (var chunk = group; ; chunk += args.groups) {
    let items = chunk_of(chunk).items;
    if items.length == 0u { return; }
    let tiles = divide_up(items.length, THREADS * ITEMS);
    for (var tile = 0u; tile < tiles; tile++) {
      let own = tile * THREADS * ITEMS + thread;
      var keys: array<vec2u, ITEMS>;
      for (var k = 0u; k < ITEMS; k++) { keys[k] = load_key(items.first + own + k * THREADS); }
      for (var k = 0u; k < ITEMS; k++) {
        let bin = digit_of(rank_of(keys[k]), args.byte) * COPIES + thread % COPIES;
        atomicAdd(&bins[bin], u32(k * THREADS < less(items.length, own)));
      }
    }
    workgroupBarrier();
    for (var i = 0u; i < OWNED; i++) {
      let digit = i * THREADS + thread;
      var total = 0u;
      for (var copy = 0u; copy < COPIES; copy++) {
        total += atomicExchange(&bins[digit * COPIES + (copy + thread * COPIES / 32u) % COPIES], 0u);
      }
      store_counts(cell_of(digit, chunk), total);
    }
  }
}
