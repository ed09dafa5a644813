// A tile of states in workgroup memory. It is loaded and stored a row of threads at a time, which coalesces at any
// alignment, and in between each thread owns a run of ITEMS rows. ITEMS is odd, which keeps the banks apart.

fn striped_row(k: u32) -> u32 { return k * threads_down() + own_row(); }
fn striped_slot(k: u32) -> u32 { return k * THREADS + thread; }
fn run_slot(k: u32) -> u32 { return (own_row() * ITEMS + k) * width() + own_column(); }

fn has_bit(bits: u32, k: u32) -> bool { return (bits & (1u << k)) != 0u; }

// Bit `k` is set if a multiple of `period` lies `k` rows into the thread's run, or just past it.
fn cuts_every(period: u32) -> u32 {
  var cuts = 0u;
  for (var k = (period - own_row() * ITEMS % period) % period; k <= ITEMS; k += period) { cuts |= 1u << k; }
  return cuts;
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
