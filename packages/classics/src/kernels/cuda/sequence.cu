// Adds in order, in an f32. Once the total is large, each small item is rounded the same way, and the errors pile up.
extern "C" __global__ void sequence_kernel(const float* input, float* total, unsigned n) {
  if (threadIdx.x != 0) return;
  float sum = 0;
  for (unsigned i = 0; i < n; i++) sum += input[i];
  *total = sum;
}
