// The tree moves on chip: global memory is read once an item, and written once a block.
// The kernel is launched again on the blocks' sums, until one is left.
extern "C" __global__ void shared_kernel(const unsigned* input, unsigned* sums, unsigned n) {
  unsigned i = blockIdx.x * 512 + threadIdx.x;
  unsigned sum = tree_sum(item(input, n, i) + item(input, n, i + 256));
  if (threadIdx.x == 0) sums[blockIdx.x] = sum;
}
