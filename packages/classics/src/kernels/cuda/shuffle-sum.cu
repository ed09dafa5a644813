// The lanes of a warp read each other's registers: no memory, and no barrier. Lane 0 gets the total.
__device__ unsigned warp_sum(unsigned value) {
  for (unsigned stride = 16; stride > 0; stride /= 2) value += __shfl_down_sync(0xffffffff, value, stride);
  return value;
}

// The first warp adds up the totals of all eight. Thread 0 gets the result.
__device__ unsigned shuffle_sum(unsigned value) {
  __shared__ unsigned warps[8];
  unsigned t = threadIdx.x;
  value = warp_sum(value);
  if (t % 32 == 0) warps[t / 32] = value;
  __syncthreads();
  return t < 32 ? warp_sum(t < 8 ? warps[t] : 0) : 0;
}
