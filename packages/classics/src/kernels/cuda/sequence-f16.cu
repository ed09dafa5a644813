// Adds in order, keeping the 11 significant bits of an f16. The total stops once an item is under half its last bit.
__device__ float round_to_half(float value) {
  unsigned bits = __float_as_uint(value);
  return __uint_as_float((bits + 0xfff + ((bits >> 13) & 1)) & ~0x1fffu);
}

extern "C" __global__ void sequence_f16_kernel(const float* input, float* total, unsigned n) {
  if (threadIdx.x != 0) return;
  float sum = 0;
  for (unsigned i = 0; i < n; i++) sum = round_to_half(sum + input[i]);
  *total = sum;
}
