// From Hopper on, the blocks of a cluster can reach each other's shared memory. The first block reads the sums of
// the others there, and makes one atomic for them all.
__device__ void cluster_sync() {
  __cluster_barrier_arrive();
  __cluster_barrier_wait();
}

extern "C" __global__ void cluster_kernel(const unsigned* input, unsigned* total, unsigned n, unsigned factor) {
  __shared__ unsigned block_total;
  unsigned i = blockIdx.x * factor * 512 + threadIdx.x, sum = 0;
  for (unsigned k = 0; k < factor; k++, i += 512) sum += item(input, n, i) + item(input, n, i + 256);
  sum = shuffle_sum(sum);
  if (threadIdx.x == 0) block_total = sum;
  cluster_sync();
  if (threadIdx.x == 0 && __clusterRelativeBlockRank() == 0) {
    for (unsigned rank = 1; rank < __clusterSizeInBlocks(); rank++) {
      sum += *static_cast<unsigned*>(__cluster_map_shared_rank(&block_total, rank));
    }
    atomicAdd(total, sum);
  }
  cluster_sync();  // a block's shared memory ends with it, so none may leave earlier
}
