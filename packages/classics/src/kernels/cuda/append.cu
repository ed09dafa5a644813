// Each thread whose item passes takes a place in the list with an atomic of its own, all on one address.
// Timing decides the list's order. A compiler that knows this pattern may aggregate the atomics by itself.
extern "C" __global__ void append_kernel(
    const unsigned* input, unsigned* list, unsigned* count, unsigned n, unsigned limit) {
  unsigned i = blockIdx.x * 256 + threadIdx.x;
  if (item(input, n, i) > limit) list[atomicAdd(count, 1u)] = i;
}
