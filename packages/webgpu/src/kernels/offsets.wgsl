// Segment offsets. They may be anything, so each use is clamped and each search is bounded.
// Needs: load_offsets.

// Where a segment starts. Items outside the offsets count to the first and the last segment.
fn boundary(segment: u32) -> u32 {
  let offset = min(load_offsets(min(segment, args.segments)), args.length);
  return select(select(offset, args.length, segment >= args.segments), 0u, segment == 0u);
}

// The segment of an item, known to be among `first` to `last`.
fn segment_of(position: u32, first: u32, last: u32) -> u32 {
  var low = first;
  var high = last;
  let rounds = 32u - countLeadingZeros(less(last, first));
  for (var round = 0u; round < rounds; round++) {
    let middle = high - less(high, low) / 2u;
    if boundary(middle) <= position { low = middle; } else { high = max(middle, low + 1u) - 1u; }
  }
  return low;
}
