// The rows of a scan, in its direction.
// Needs: runs.wgsl, workgroup.wgsl, REVERSE.

fn index_of(row: u32) -> u32 { return mirror(row, own.length, REVERSE); }
fn result_of(row: u32) -> Result { return Result(position_of(row), 0u, is_present(row)); }
