// Once the tiles' totals are scanned, each item adds that of the tiles before its own: a second trip through memory.
extern "C" __global__ void add_carries_kernel(const unsigned* carries, unsigned* output, unsigned n, unsigned tile) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  if (i >= tile && i < n) output[i] += carries[i / tile - 1];
}
