// Ragged data as one path of steps: each item is a step, and so is each segment's end. A tile is an equal stretch of
// the path, so neither long segments nor crowds of empty ones unbalance the work.
// Needs: offsets.wgsl, REVERSE.

// Where a segment ends, with both counted in the direction of the scan.
fn end_of(segment: u32) -> u32 {
  if REVERSE { return args.length - boundary(args.segments - 1u - segment); }
  return boundary(segment + 1u);
}
