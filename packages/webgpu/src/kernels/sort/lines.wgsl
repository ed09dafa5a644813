// The spans of a sort along an axis: `args.spans` lines of `args.length` items. One kernel takes them all.
// Needs: common.wgsl.

fn span_of(number: u32) -> Span { return Span(number * args.length, item_limit(args.length)); }

// The `nth` span for the workgroups that sort whole ones. It is empty past the last.
fn listed_span(nth: u32) -> Span { return Span(nth * args.length, select(0u, item_limit(args.length), nth < args.spans)); }

fn chunks_per_line() -> u32 { return max(divide_up(item_limit(args.length), args.chunk_items), 1u); }
fn chunk_count() -> u32 { return args.spans * chunks_per_line(); }

// The number of a chunk's span, and that span's first chunk.
fn owner_of(chunk: u32) -> vec2u { return chunk / chunks_per_line() * vec2u(1u, chunks_per_line()); }
