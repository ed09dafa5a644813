// A tile of states in registers, ITEMS to a thread. Most work wants each thread to have a run of neighbouring rows.
// Many columns coalesce by themselves, but a narrow tile is STAGED: it moves a row of threads at a time, at any
// alignment, and is transposed through workgroup memory. A tile in LANES moves a row of lanes at a time, and stays so.

alias Run = array<State, ITEMS>;

// One word of each state, padded to keep the runs in different banks. In this shape `k` is a constant index both
// ways, which spares each access a bounds check.
const SIDE = select(1u, ITEMS, STAGED);
const SHARE = select(1u, THREADS / SIDE, STAGED);
var<workgroup> planes: array<array<array<array<u32, SIDE + 1u>, SHARE>, SIDE>, PLANES>;

fn run_slot(owner: u32, k: u32) -> vec3u { return vec3u(owner / SHARE, owner % SHARE, k); }
fn moved_slot(k: u32) -> vec3u { return vec3u(k, own_row() / ITEMS * width() + own_column(), own_row() % ITEMS); }

fn row_step() -> u32 { return select(select(1u, lanes(), LANES), threads_down(), STAGED); }
fn moved_row(k: u32) -> u32 {
  return select(select(own_row() * ITEMS, (thread - lane) * ITEMS + lane, LANES), own_row(), STAGED) + k * row_step();
}

// From the order in which rows move into runs, or back. Cuts come along only if they were stored.
fn transpose(states: Run, into_runs: bool) -> Run {
  if !STAGED { return states; }
  var words: array<array<u32, STATE_WORDS>, ITEMS>;
  for (var k = 0u; k < ITEMS; k++) { words[k] = to_words(states[k]); }
  for (var w = 0u; w < MOVED_WORDS; w++) {
    workgroupBarrier();
    for (var k = 0u; k < ITEMS; k++) {
      let slot = select(run_slot(thread, k), moved_slot(k), into_runs);
      planes[0][slot.x][slot.y][slot.z] = words[k][w];
    }
    workgroupBarrier();
    for (var k = 0u; k < ITEMS; k++) {
      let slot = select(moved_slot(k), run_slot(thread, k), into_runs);
      words[k][w] = planes[0][slot.x][slot.y][slot.z];
    }
  }
  var result: Run;
  for (var k = 0u; k < ITEMS; k++) { result[k] = from_words(words[k]); }
  return result;
}

// A thread's rows where all are known to exist, so that they need no checks: each is a first value and a step.
struct Stripe { position: vec2u, index: vec2u }

fn fetch_stripe(stripe: Stripe) -> Run {
  var states: Run;
  for (var k = 0u; k < ITEMS; k++) {
    states[k] = fetch(stripe.position.x + k * stripe.position.y, stripe.index.x + k * stripe.index.y);
  }
  return states;
}

fn has_bit(bits: u32, k: u32) -> bool { return (bits & (1u << k)) != 0u; }

// Bit `k` is set if a multiple of `args.period` lies `k` rows into the thread's run, or just past it.
fn periodic_cuts() -> u32 {
  let first = (args.period - own_row() * ITEMS % args.period) % args.period;
  return select(0u, args.multiples << first, first <= ITEMS) & (~0u >> (31u - ITEMS % 32u));
}

// Scans one value a thread down each column.
fn scan_runs(value: State, backward: bool) -> Scanned {
  if !STRIDED { return scan_threads(value, backward); }
  let slot = mirror(thread, THREADS, backward);
  workgroupBarrier();
  totals[slot] = value;
  workgroupBarrier();
  scan_totals(THREADS, width(), backward);
  let before = choose(slot >= width(), totals[less(slot, width())], identity());
  return Scanned(before, totals[THREADS - width() + slot % width()]);
}
