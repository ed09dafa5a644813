// Brent-Kung scans a tile of 512 items in place: a tree up, and a tree back down. Twice the steps of Kogge-Stone,
// but under 2n additions. The tile's total is left for the tiles after it.
extern "C" __global__ void brent_kung_kernel(const unsigned* input, unsigned* output, unsigned* totals, unsigned n) {
  __shared__ unsigned tile[512];
  unsigned t = threadIdx.x, i = blockIdx.x * 512 + t;
  tile[t] = item(input, n, i);
  tile[t + 256] = item(input, n, i + 256);
  // Upsweep: the last item of each run of 2, 4, 8, ... comes to hold the run's total.
  for (unsigned stride = 1; stride <= 256; stride *= 2) {
    __syncthreads();
    unsigned last = (t + 1) * 2 * stride - 1;
    if (last < 512) tile[last] += tile[last - stride];
  }
  // Downsweep: each finished prefix is handed to the middle of the next run.
  for (unsigned stride = 128; stride > 0; stride /= 2) {
    __syncthreads();
    unsigned last = (t + 1) * 2 * stride - 1;
    if (last + stride < 512) tile[last + stride] += tile[last];
  }
  __syncthreads();
  if (i < n) output[i] = tile[t];
  if (i + 256 < n) output[i + 256] = tile[t + 256];
  if (t == 0) totals[blockIdx.x] = tile[511];
}
