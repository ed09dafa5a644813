// Each thread adds 256 items to the total. Nothing is lost, but timing picks the order, and with it the rounding.
extern "C" __global__ void atomic_f32_kernel(const float* input, float* total, unsigned n) {
  unsigned first = (blockIdx.x * 256 + threadIdx.x) * 256;
  float sum = 0;
  for (unsigned i = first; i < first + 256 && i < n; i++) sum += input[i];
  atomicAdd(total, sum);
}
