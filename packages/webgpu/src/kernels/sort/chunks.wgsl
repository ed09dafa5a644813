// Longer spans are cut into chunks of a few tiles, and sorted a digit at a time: count.wgsl, starts.wgsl, scatter.wgsl.
// `counts` has a row for each digit, with a word for each chunk and one more.
// Needs: lines.wgsl or segments.wgsl.

// A chunk's items, and its span with the numbers of that span's chunks. Past the last chunk, there are no items.
struct Chunk { items: Span, span: Span, siblings: Span }

fn cell_of(digit: u32, chunk: u32) -> u32 { return digit * args.row_words + chunk; }

// All threads call it together.
fn chunk_of(chunk: u32) -> Chunk {
  var own = vec4u(0u, 0u, chunk, 0u);
  if chunk < chunk_count() {
    let owner = owner_of(chunk);
    let span = span_of(owner.x);
    own = vec4u(span.first, span.length, owner.y, 0u);
  }
  let found = agreed(own);
  let skipped = (chunk - found.z) * args.chunk_items;
  let items = Span(found.x + skipped, min(found.y - skipped, args.chunk_items));
  return Chunk(items, Span(found.x, found.y), Span(found.z, divide_up(found.y, args.chunk_items)));
}
