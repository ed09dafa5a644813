// Each thread keeps a sum of its own, so they share nothing until one of them adds up the partial sums.
export default function partialSums(thread, input, total, partials) {
  const [begin, end] = thread.share(input.length);
  let sum = 0;
  for (let i = begin; i < end; i++) sum = (sum + input[i]) | 0;
  partials[thread.id] = sum;
  thread.barrier();
  if (thread.id === 0) total[0] = partials.reduce((left, right) => left + right);
}
