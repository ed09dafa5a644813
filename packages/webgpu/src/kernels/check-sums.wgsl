// A CHECKED sum wraps, and the first item that makes it do so shows in the values on either side of it.
// Needs: CHECKED, overflows, held_row, and is_last from the geometry.

// Bit `k` is set if the thread's `k`th item did.
var<private> wrapped: u32;

fn check_sum(k: u32, before: State, after: State) {
  if CHECKED { wrapped |= select(0u, 1u << k, overflows(before, after)); }
}

// An exclusive scan has no result past its last item.
fn raise_wrapped() {
  for (var rest = wrapped; CHECKED && rest != 0u; rest &= rest - 1u) {
    if args.exclusive == 0u || !is_last(held_row(countOneBits(~rest & (rest - 1u)))) { raise(1u); }
  }
}
