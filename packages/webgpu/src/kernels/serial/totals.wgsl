// One total a run: the first pass of a scan, or the blocks that long windows are made of.
// Needs: runs.wgsl, rows.wgsl, emit.

fn run(group: u32) {
  find_run(group);
  var total = identity();
  let rows = args.rows;
  for (var k = 0u; k < rows; k++) { total = grouped(append(total, item_at(k, 0u, opens_slice(k)))); }
  if own.is_used { emit(own.number, 0u, total); }
}
