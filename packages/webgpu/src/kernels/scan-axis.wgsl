// Tiles of row-major data. A long line has `args.tiles` tiles of its own. Short lines lie end to end, a whole number
// to a tile, with a cut every `args.period` rows.
// Needs: workgroup.wgsl, columns.wgsl, span.wgsl, REVERSE.

var<private> first_index: u32;

fn column_of(tile: u32) -> u32 { return select(0u, tile % args.blocks * width() + own_column(), STRIDED); }
fn band_of(tile: u32) -> u32 { return select(tile, tile / args.blocks, STRIDED); }
fn inner() -> u32 { return select(1u, args.inner, STRIDED); }

fn span_of(tile: u32) -> Span {
  let first = band_of(tile) % args.tiles * args.rows;
  let limit = item_limit(args.length);
  first_index = mirror(first, limit, REVERSE);
  let origin = (band_of(tile) / args.tiles * args.length + first_index) * inner() + column_of(tile);
  let rows = vec2u(0u, select(0u, min(less(limit, first), args.rows), column_of(tile) < inner()));
  return Span(origin, select(inner(), 0u - inner(), REVERSE), rows, rows);
}

fn index_of(row: u32) -> u32 {
  let index = select(first_index + row, first_index - row, REVERSE);
  return select(index, index % args.period, CUTS);
}

fn is_last(row: u32) -> bool {
  return index_of(row) == select(select(item_limit(args.length), args.period, CUTS) - 1u, 0u, REVERSE);
}

// Bit `k` is set if a line starts `k` rows into the thread's run.
fn cuts_of(tile: u32) -> u32 {
  let first = (args.period - own_row() * ITEMS % args.period) % args.period;
  return select(0u, args.multiples << first, first < ITEMS);
}

fn summary_of(tile: u32) -> u32 { return band_of(tile) * inner() + min(column_of(tile), inner() - 1u); }
fn summary_step(tile: u32) -> u32 { return select(0u, inner(), band_of(tile) % args.tiles > 0u); }
fn summarises(tile: u32) -> bool { return own_row() == 0u && column_of(tile) < inner(); }
