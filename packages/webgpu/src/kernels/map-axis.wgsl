// Where a mapped item lies in row-major data: its index along the axis, and its line.
// Needs: FLAT.

fn lines_between(first: u32, last: u32) -> vec2u { return vec2u(); }

fn locate(position: u32, lines: vec2u) -> vec2u {
  if FLAT { return vec2u(position, 0u); }
  let row = position / args.inner;
  return vec2u(row % args.rows, row / args.rows * args.inner + position % args.inner);
}
