// The spans of a sort in segments: `args.spans` of them, in `args.length` items. The functions are those of lines.wgsl.
// `lists` is what list.wgsl makes: a word that is set if offsets fall, the length of each list, and then the lists.
// A kernel reads list number `args.list`, which lies at `args.list_start`.
// Needs: common.wgsl, load_offsets, load_lists.

fn span_of(number: u32) -> Span {
  let first = min(load_offsets(number), args.length);
  return Span(first, less(min(load_offsets(number + 1u), args.length), first));
}

// Where offsets fall, segments may overlap, so the lists count as empty.
fn list_length() -> u32 { return select(0u, load_lists(1u + args.list), load_lists(0u) == 0u); }

fn listed_span(nth: u32) -> Span {
  if nth >= list_length() { return Span(); }
  return span_of(load_lists(args.list_start + nth));
}

fn chunk_count() -> u32 { return list_length(); }

fn owner_of(chunk: u32) -> vec2u {
  return vec2u(load_lists(args.list_start + 2u * chunk), load_lists(args.list_start + 2u * chunk + 1u));
}
