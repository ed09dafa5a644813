// Scans a tile of 256 items, and leaves its total for the tiles after it.
extern "C" __global__ void kogge_stone_kernel(const unsigned* input, unsigned* output, unsigned* totals, unsigned n) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  unsigned sum = block_scan(item(input, n, i));
  if (i < n) output[i] = sum;
  if (threadIdx.x == 255) totals[blockIdx.x] = sum;
}
