// Finishes the first segment that ends in each tile, from its part there and what the earlier tiles hold of it.
// Needs: workgroup.wgsl, load_splits, read_first_parts, seed, emit.

fn run(group: u32) {
  let tile = group * THREADS + thread;
  if tile >= args.tiles { return; }
  let segment = load_splits(tile);
  if segment < load_splits(tile + 1u) { emit(segment, 0u, combine(seed(tile), read_first_parts(tile))); }
}
