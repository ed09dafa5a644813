// Sequential addressing: the upper half is added to the lower half. The threads that still work are neighbours, so
// whole warps drop out, and accesses coalesce. The tree is still in global memory.
extern "C" __global__ void sequential_kernel(const unsigned* input, unsigned* work, unsigned* sums, unsigned n) {
  unsigned t = threadIdx.x, mine = blockIdx.x * 256 + t, i = blockIdx.x * 512 + t;
  work[mine] = item(input, n, i) + item(input, n, i + 256);
  for (unsigned stride = 128; stride > 0; stride /= 2) {
    __syncthreads();
    if (t < stride) work[mine] += work[mine + stride];
  }
  if (t == 0) sums[blockIdx.x] = work[mine];
}
