// Lets the shader of a scan's last pass serve as its first too, which is the one that has no seeds yet.
// Needs: summarises and summary_of from the geometry; write_tile_totals.

fn keeps_total(tile: u32, total: State) -> bool {
  if args.is_first == 0u { return false; }
  if summarises(tile) { write_tile_totals(summary_of(tile), total); }
  return true;
}
