// A workgroup covers `width()` neighbouring columns, a power of two, with several threads down each.
// Needs: STRIDED.

fn width() -> u32 { return select(1u, 1u << args.width_bits, STRIDED); }
fn own_column() -> u32 { return thread & (width() - 1u); }
fn own_row() -> u32 { return select(thread, thread >> args.width_bits, STRIDED); }
fn threads_down() -> u32 { return select(THREADS, THREADS >> args.width_bits, STRIDED); }
