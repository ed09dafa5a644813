// The workgroup calls of a kernel that has exactly THREADS threads.
// Needs: workgroup.wgsl.

fn workgroup_scan(value: State) -> Scanned { return scan_threads(value, false); }
fn workgroup_reduce(value: State) -> State { return workgroup_scan(value).total; }
