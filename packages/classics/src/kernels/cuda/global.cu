// Each thread sums the window that starts at its item, straight from global memory: every item is read `window` times.
extern "C" __global__ void global_kernel(const unsigned* input, unsigned* output, unsigned n, unsigned window) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  unsigned sum = 0;
  for (unsigned k = 0; k < window; k++) sum += item(input, n, i + k);
  if (i < n) output[i] = sum;
}
