// A block loads its 256 items once, and the halo: the first `window - 1` items of the next block, where its last
// windows end. Global memory is spared, but a result still takes `window` additions. Windows go up to 257.
extern "C" __global__ void halo_kernel(const unsigned* input, unsigned* output, unsigned n, unsigned window) {
  __shared__ unsigned tile[512];
  unsigned t = threadIdx.x, i = blockIdx.x * 256 + t;
  tile[t] = item(input, n, i);
  if (t < window - 1) tile[t + 256] = item(input, n, i + 256);
  __syncthreads();
  unsigned sum = 0;
  for (unsigned k = 0; k < window; k++) sum += tile[t + k];
  if (i < n) output[i] = sum;
}
