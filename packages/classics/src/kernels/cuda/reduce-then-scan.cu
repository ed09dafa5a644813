// Reduce-then-scan: the tiles were summed first, and their sums scanned, so each tile knows where it starts.
// Items are read twice and written once, where adding the carries afterwards reads and writes them twice.
extern "C" __global__ void reduce_then_scan_kernel(
    const unsigned* input, const unsigned* carries, unsigned* output, unsigned n) {
  unsigned i = blockIdx.x * 512 + 2 * threadIdx.x;
  unsigned second = item(input, n, i + 1);
  unsigned sum = block_scan(item(input, n, i) + second);
  if (blockIdx.x > 0) sum += carries[blockIdx.x - 1];
  if (i < n) output[i] = sum - second;
  if (i + 1 < n) output[i + 1] = sum;
}
