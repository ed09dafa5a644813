// Sums rows that lie end to end, with `parts` blocks for each. One launch may take a single row, or all of them:
// that is a segmented sum, which pays for one launch and fills the device even when the rows are short.
extern "C" __global__ void rows_kernel(
    const unsigned* input, const unsigned* offsets, unsigned* totals, unsigned first_row, unsigned parts) {
  unsigned row = first_row + blockIdx.x / parts, end = offsets[row + 1], sum = 0;
  for (unsigned i = offsets[row] + blockIdx.x % parts * 256 + threadIdx.x; i < end; i += parts * 256) sum += input[i];
  sum = tree_sum(sum);
  if (threadIdx.x == 0) atomicAdd(&totals[row], sum);
}
