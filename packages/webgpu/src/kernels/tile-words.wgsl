// Moves a tile a word at a time, at any alignment. Many columns coalesce by themselves, but a narrow tile is STAGED: it
// moves a row of threads at a time, and is transposed through workgroup memory.
// Needs: tile.wgsl, PLANES, STAGED, load_item, store_result; result_of from the geometry.

// One word of each row, padded to keep the runs in different banks. In this shape `k` is a constant index both
// ways, which spares each access a bounds check.
const SIDE = select(1u, ITEMS, STAGED);
const SHARE = select(1u, THREADS / SIDE, STAGED);
var<workgroup> planes: array<array<array<array<u32, SIDE + 1u>, SHARE>, SIDE>, PLANES>;

fn run_slot(owner: u32, k: u32) -> vec3u { return vec3u(owner / SHARE, owner % SHARE, k); }
fn moved_slot(k: u32) -> vec3u { return vec3u(k, own_row() / ITEMS * width() + own_column(), own_row() % ITEMS); }

fn row_step() -> u32 { return select(1u, threads_down(), STAGED); }
fn moved_row(k: u32) -> u32 { return select(own_row() * ITEMS, own_row(), STAGED) + k * row_step(); }

// Takes word `w` of each row from the order in which rows move into runs, or back.
fn transpose(rows: ptr<function, Moved>, w: u32, into_runs: bool) {
  if !STAGED { return; }
  workgroupBarrier();
  for (var k = 0u; k < ITEMS; k++) {
    let slot = select(run_slot(thread, k), moved_slot(k), into_runs);
    planes[0][slot.x][slot.y][slot.z] = (*rows)[k][w];
  }
  workgroupBarrier();
  for (var k = 0u; k < ITEMS; k++) {
    let slot = select(moved_slot(k), run_slot(thread, k), into_runs);
    (*rows)[k][w] = planes[0][slot.x][slot.y][slot.z];
  }
}

// Nothing here waits for a load, so that other loads can follow at once.
fn load_items(shift: u32, skew: u32) -> Moved {
  var items: Moved;
  for (var k = 0u; k < ITEMS; k++) { items[k] = load_item(position_of(moved_row(0u) + shift + k * row_step())); }
  return items;
}

fn held_items(loaded: Moved) -> Moved {
  var items = loaded;
  for (var w = 0u; w < ITEM_WORDS; w++) { transpose(&items, w, true); }
  return items;
}

fn store_rows(finished: Moved, shift: u32) {
  var results = finished;
  for (var w = 0u; w < RESULT_WORDS; w++) { transpose(&results, w, false); }
  for (var k = 0u; k < ITEMS; k++) {
    let result = result_of(moved_row(0u) + shift + k * row_step());
    if result.wanted { store_result(result.position, results[k]); }
  }
}
