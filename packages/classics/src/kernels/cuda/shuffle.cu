// The coarsened sum, with shuffles in place of the tree: one barrier does the work of eight.
extern "C" __global__ void shuffle_kernel(const unsigned* input, unsigned* total, unsigned n, unsigned factor) {
  unsigned i = blockIdx.x * factor * 512 + threadIdx.x, sum = 0;
  for (unsigned k = 0; k < factor; k++, i += 512) sum += item(input, n, i) + item(input, n, i + 256);
  sum = shuffle_sum(sum);
  if (threadIdx.x == 0) atomicAdd(total, sum);
}
