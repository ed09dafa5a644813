// The partial sums meet in pairs, so that merging p of them takes log2(p) steps and not p - 1.
export default function treeSum(thread, input, total, partials) {
  const { id, count } = thread;
  const [begin, end] = thread.share(input.length);
  let sum = 0;
  for (let i = begin; i < end; i++) sum = (sum + input[i]) | 0;
  partials[id] = sum;
  for (let stride = 1; stride < count; stride *= 2) {
    thread.barrier();
    if (id % (2 * stride) === 0 && id + stride < count) partials[id] += partials[id + stride];
  }
  if (id === 0) total[0] = partials[0];
}
