// Rows that are the items of a line in either direction, after `args.before` absent ones.
// Needs: runs.wgsl, workgroup.wgsl, REVERSE.

fn index_of(row: u32) -> u32 { return mirror(row, own.length, REVERSE) - args.before; }
fn result_of(row: u32) -> Result { return Result(position_of(row), 0u, is_present(row)); }
