// Adds up one value from each of 256 threads, by sequential addressing in shared memory.
__device__ unsigned tree_sum(unsigned value) {
  __shared__ unsigned tree[256];
  unsigned t = threadIdx.x;
  tree[t] = value;
  for (unsigned stride = 128; stride > 0; stride /= 2) {
    __syncthreads();
    if (t < stride) tree[t] += tree[t + stride];
  }
  return tree[t];  // the total, in thread 0
}
