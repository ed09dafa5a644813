// The workgroup calls of a user's kernel, which may turn out not to have THREADS threads.
// Needs: workgroup.wgsl, begin.wgsl.

fn workgroup_scan(value: State) -> Scanned {
  let size = workgroupUniformLoad(&workgroup_size);
  if size == THREADS { return scan_threads(value, false); }

  // Threads take turns, which needs neither room for each nor whole subgroups.
  var result: Scanned;
  if thread == 0u { totals[0] = identity(); }
  let turns = max(size, THREADS);
  for (var turn = 0u; turn < turns; turn++) {
    if thread == turn {
      result.before = totals[0];
      result.through = combine(result.before, value);
      totals[0] = result.through;
    }
    workgroupBarrier();
  }
  result.total = totals[0];
  return result;
}

fn workgroup_reduce(value: State) -> State { return workgroup_scan(value).total; }
