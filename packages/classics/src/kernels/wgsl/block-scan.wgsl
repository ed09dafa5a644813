// Kogge-Stone: every thread adds the value `stride` before its own, and the stride doubles. log n steps, and nearly
// n additions in each. A step reads one buffer and writes the other, so one barrier a step is enough.
var<workgroup> buffers: array<array<u32, 256>, 2>;

fn block_scan(t: u32, value: u32) -> u32 {
  var sum = value;
  var side = 0u;
  for (var stride = 1u; stride < 256u; stride *= 2u) {
    buffers[side][t] = sum;
    workgroupBarrier();
    if t >= stride { sum += buffers[side][t - stride]; }
    side = 1u - side;
  }
  return sum;
}
