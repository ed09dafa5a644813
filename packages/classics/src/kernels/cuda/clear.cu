// Sets totals to 0 before atomics add to them.
extern "C" __global__ void clear_kernel(void* totals, unsigned n) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  if (i < n) static_cast<unsigned*>(totals)[i] = 0;
}
