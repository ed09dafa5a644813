// Kogge-Stone: every thread adds the value `stride` before its own, and the stride doubles. log n steps, and nearly
// n additions in each. A step reads one buffer and writes the other, so one barrier a step is enough.
__device__ unsigned block_scan(unsigned sum) {
  __shared__ unsigned buffers[2][256];
  unsigned t = threadIdx.x;
  for (unsigned stride = 1, side = 0; stride < 256; stride *= 2, side = 1 - side) {
    buffers[side][t] = sum;
    __syncthreads();
    if (t >= stride) sum += buffers[side][t - stride];
  }
  return sum;
}
