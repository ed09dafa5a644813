// An atomic addition needs no lock, but the total's cache line still moves from core to core for each item.
export default function atomicSum(thread, input, total) {
  if (thread.id === 0) total[0] = 0;
  thread.barrier();
  const [begin, end] = thread.share(input.length);
  for (let i = begin; i < end; i++) Atomics.add(total, 0, input[i]);
}
