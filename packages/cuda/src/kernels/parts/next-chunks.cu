// The fold of the next `count` threads' totals in this column, from spans that double: one for each bit of `count`.
// The whole block calls it.
//
// Needs `seating.cu`.
template <class Op, class Total>
UPSWEEP_INLINE Total foldNextChunks(const Op& op, const Seating& seating, const Seat& seat, Total span, u32 count) {
  Total middle = op.identity();
  const u32 below = seat.taken ? seating.depth - seat.y : 0;
#pragma unroll 1
  for (u32 size = 1; size <= count; size *= 2) {
    withStates(span, [&](const Total* own) {
      const u32 next = 1 + (count & (size - 1));
      if (count & size && next < below) middle = op.combine(middle, own[next * seating.width]);
      if (2 * size <= count && size < below) span = op.combine(span, own[size * seating.width]);
    });
  }
  return middle;
}
