// Tiles of ragged data. A segment's end cuts the tile before the next row, for which there is always a slot.
// Needs: workgroup.wgsl, span.wgsl, merge-path.wgsl, USES_INDEX, load_splits.

const ROWS = THREADS * ITEMS;
// How many ends a thread loads before it waits for any.
const END_BATCH = 4u;
var<workgroup> run_cuts: array<atomic<u32>, THREADS>;
var<private> first_row: u32;
// The segments that end in the tile: the first, and how many.
var<private> ends: vec2u;

fn span_of(tile: u32) -> Span {
  let first_end = load_splits(tile);
  ends = vec2u(first_end, min(less(load_splits(tile + 1u), first_end), ROWS));
  first_row = tile * ROWS - first_end;
  let count = min(ROWS - ends.y, less(args.length, first_row));

  let covered = min(vec2u(load_offsets(0u), load_offsets(args.segments)), vec2u(args.length));
  let present = select(covered, args.length - covered.yx, REVERSE);
  let start = less(present.x, first_row);
  let items = vec2u(start, less(min(less(present.y, first_row), count), start));
  return Span(mirror(first_row, args.length, REVERSE), select(1u, ~0u, REVERSE), items, vec2u(0u, count));
}

fn index_of(row: u32) -> u32 {
  if !USES_INDEX { return 0u; }
  let last = args.segments - 1u;
  let a = mirror(min(ends.x, last), args.segments, REVERSE);
  let b = mirror(min(ends.x + ends.y, last), args.segments, REVERSE);
  return position_of(row) - load_offsets(segment_of(position_of(row), min(a, b), max(a, b)));
}

// A tile cannot tell, so an exclusive scan of segments is never CHECKED.
fn is_last(row: u32) -> bool { return false; }

// The row before which the tile's `n`th end cuts it.
fn cut_row(n: u32) -> u32 { return min(end_of(ends.x + n) - first_row, ROWS - 1u); }

fn cuts_of(tile: u32) -> u32 {
  let rounds = divide_up(less(ends.y, thread), THREADS * END_BATCH);
  for (var round = 0u; round < rounds; round++) {
    let first = round * THREADS * END_BATCH + thread;
    var rows: array<u32, END_BATCH>;
    for (var i = 0u; i < END_BATCH; i++) { rows[i] = cut_row(first + i * THREADS); }
    for (var i = 0u; i < END_BATCH; i++) {
      // A branch here would draw the load in after it.
      atomicOr(&run_cuts[rows[i] / ITEMS], u32(first + i * THREADS < ends.y) << (rows[i] % ITEMS));
    }
  }
  workgroupBarrier();
  // This leaves no cuts for the workgroup's next tile.
  return atomicExchange(&run_cuts[thread], 0u);
}

fn summary_of(tile: u32) -> u32 { return tile; }
fn summary_step(tile: u32) -> u32 { return min(tile, 1u); }
fn summarises(tile: u32) -> bool { return thread == 0u; }
