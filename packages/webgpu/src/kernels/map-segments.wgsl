// Where a mapped item lies in ragged data: its index in its segment, and that segment.
// Needs: offsets.wgsl.

// Narrows the search once for the whole tile.
fn lines_between(first: u32, last: u32) -> vec2u {
  let low = segment_of(first, 0u, args.segments - 1u);
  return vec2u(low, segment_of(last, low, args.segments - 1u));
}

fn locate(position: u32, lines: vec2u) -> vec2u {
  let segment = segment_of(position, lines.x, lines.y);
  return vec2u(position - load_offsets(segment), segment);
}
