// Thread coarsening: each thread first adds `factor` pairs by itself, with no barrier and no idle lane.
// The tree and the atomic are then paid for once in `factor * 512` items.
extern "C" __global__ void coarsened_kernel(const unsigned* input, unsigned* total, unsigned n, unsigned factor) {
  unsigned i = blockIdx.x * factor * 512 + threadIdx.x, sum = 0;
  for (unsigned k = 0; k < factor; k++, i += 512) sum += item(input, n, i) + item(input, n, i + 256);
  sum = tree_sum(sum);
  if (threadIdx.x == 0) atomicAdd(total, sum);
}
