// A workgroup for each digit scans its row of `counts`, right across spans. The word after the last chunk gets the total.
// Needs: chunks.wgsl, workgroup_scan, ITEMS, load_counts, store_counts.

fn run(digit: u32) {
  let chunks = agreed(vec4u(chunk_count())).x;
  let rounds = divide_up(chunks, THREADS * ITEMS);
  var carried = 0u;
  for (var round = 0u; round < rounds; round++) {
    let first = (round * THREADS + thread) * ITEMS;
    var before: array<u32, ITEMS>;
    var total = 0u;
    for (var k = 0u; k < ITEMS; k++) {
      before[k] = total;
      total += select(0u, load_counts(cell_of(digit, min(first + k, chunks))), first + k < chunks);
    }
    let scanned = workgroup_scan(State(total));
    for (var k = 0u; k < ITEMS; k++) {
      if first + k < chunks { store_counts(cell_of(digit, first + k), carried + scanned.before.s0 + before[k]); }
    }
    carried += scanned.total.s0;
  }
  storageBarrier();
  if thread == 0u { store_counts(cell_of(digit, chunks), carried); }
}
