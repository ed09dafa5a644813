// One launch, with nothing to clear first. A cooperative launch keeps all blocks on the device at once, so they may
// wait for each other. `grid_sync` is what `cooperative_groups::this_grid().sync()` does, written without its header.
__device__ void grid_sync(unsigned* barrier) {
  __syncthreads();
  if (threadIdx.x == 0) {
    // The blocks add 2^31 between them: the top bit flips as the last one arrives, and the rest is back at 0.
    __threadfence();
    unsigned before = atomicAdd(barrier, blockIdx.x == 0 ? 0x80000000u - (gridDim.x - 1) : 1);
    while (((atomicAdd(barrier, 0u) ^ before) & 0x80000000u) == 0) __nanosleep(50);
    __threadfence();
  }
  __syncthreads();
}

extern "C" __global__ void cooperative_kernel(
    const unsigned* input, unsigned* sums, unsigned* barrier, unsigned* total, unsigned n) {
  unsigned t = threadIdx.x, sum = 0;
  for (unsigned i = blockIdx.x * 1024 + t; i < n; i += gridDim.x * 1024) {
    for (unsigned k = 0; k < 1024; k += 256) sum += item(input, n, i + k);
  }
  sum = shuffle_sum(sum);
  if (t == 0) sums[blockIdx.x] = sum;
  grid_sync(barrier);
  if (blockIdx.x != 0) return;
  sum = 0;
  for (unsigned block = t; block < gridDim.x; block += 256) sum += sums[block];
  sum = shuffle_sum(sum);
  if (t == 0) *total = sum;
}
