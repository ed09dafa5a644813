// Adds up one value from each of 256 threads, by sequential addressing in workgroup memory.
var<workgroup> tree: array<u32, 256>;

fn tree_sum(t: u32, value: u32) -> u32 {
  tree[t] = value;
  for (var stride = 128u; stride > 0u; stride /= 2u) {
    workgroupBarrier();
    if t < stride { tree[t] += tree[t + stride]; }
  }
  return tree[t]; // the total, in thread 0
}
