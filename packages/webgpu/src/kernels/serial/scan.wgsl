// The last pass of a scan in runs. The running value at the end of each run is in memory already, and for a STEADY scan
// so is the run's own total. Other scans walk on from the start of the run, which takes half the combines.
// Needs: runs.wgsl, rows.wgsl, seed, read_first_parts.

fn run(group: u32) {
  find_run(group);
  let start = choose(own.first > 0u, seed(less(own.number, columns())), identity());
  let part = Part(start, seed(own.number), read_first_parts(select(0u, own.number, STEADY && args.seeded != 0u)));
  var scanned = choose(STEADY, identity(), start);
  var previous = start;
  let rows = args.rows;
  for (var k = 0u; k < rows; k++) {
    scanned = grouped(append(scanned, item_at(k, 0u, opens_slice(k))));
    var next = scanned;
    if args.seeded != 0u {
      if STEADY { next = within(part, scanned, false); } else if k + 1u == rows { next = part.end; }
    }
    put(k, choose(args.exclusive != 0u, previous, next));
    previous = next;
  }
}
