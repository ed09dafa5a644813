// The warp votes. One lane takes places for all that pass, with one atomic, and each finds its own place among them
// by counting the votes of the lanes below it.
extern "C" __global__ void aggregated_kernel(
    const unsigned* input, unsigned* list, unsigned* count, unsigned n, unsigned limit) {
  unsigned i = blockIdx.x * 256 + threadIdx.x, lane = threadIdx.x % 32;
  bool passes = item(input, n, i) > limit;
  unsigned ballot = __ballot_sync(0xffffffff, passes), first = 0;
  if (lane == 0 && ballot != 0) first = atomicAdd(count, unsigned(__popc(ballot)));
  first = __shfl_sync(0xffffffff, first, 0);
  if (passes) list[first + __popc(ballot & ((1u << lane) - 1))] = i;
}
