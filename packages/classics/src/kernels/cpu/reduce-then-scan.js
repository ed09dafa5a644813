// Each thread totals its share, then scans it from the total of the shares before. 2n additions, and one barrier.
export default function reduceThenScan(thread, input, output, totals) {
  const [begin, end] = thread.share(input.length);
  let sum = 0;
  for (let i = begin; i < end; i++) sum = (sum + input[i]) | 0;
  totals[thread.id] = sum;
  thread.barrier();
  sum = 0;
  for (let earlier = 0; earlier < thread.id; earlier++) sum = (sum + totals[earlier]) | 0;
  for (let i = begin; i < end; i++) output[i] = sum = (sum + input[i]) | 0;
  const additions = 2 * (end - begin) + thread.id;
  return { additions, steps: additions };
}
