// Items past the end count as 0, so that any length works.
fn item(i: u32) -> u32 {
  if i < args.n { return input[i]; }
  return 0u;
}
