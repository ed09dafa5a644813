// Many blocks, one launch: each block adds its sum to the total with one atomic.
extern "C" __global__ void atomic_kernel(const unsigned* input, unsigned* total, unsigned n) {
  unsigned i = blockIdx.x * 512 + threadIdx.x;
  unsigned sum = tree_sum(item(input, n, i) + item(input, n, i + 256));
  if (threadIdx.x == 0) atomicAdd(total, sum);
}
