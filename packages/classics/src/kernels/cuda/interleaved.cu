// Interleaved pairs: a block sums 512 items as a tree of neighbours, in global memory. The threads that still work
// drift ever further apart, so every warp runs with most of its lanes idle, and their accesses do not coalesce.
extern "C" __global__ void interleaved_kernel(const unsigned* input, unsigned* work, unsigned* sums, unsigned n) {
  unsigned t = threadIdx.x, mine = blockIdx.x * 256 + t;
  work[mine] = item(input, n, 2 * mine) + item(input, n, 2 * mine + 1);
  for (unsigned stride = 1; stride < 256; stride *= 2) {
    __syncthreads();
    if (t % (2 * stride) == 0) work[mine] += work[mine + stride];
  }
  if (t == 0) sums[blockIdx.x] = work[mine];
}
